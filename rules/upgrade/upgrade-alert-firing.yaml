formatVersion: 1
id: upgrade-alert-firing
summary: An etcd alert is firing
severity: warning
why: >-
  Prometheus sees what no file shows, such as disk latency and failed proposals over time.
fix: |
  Follow the alert's runbook; the console links to it under Observe, Alerting.
appliesTo: cluster.hasOperator
checks:
  - name: critical
    gateSeverity: error
    variables:
      firing: cluster.alerts.filter(a, a.name.lowerAscii().startsWith('etcd') && a.severity == 'critical')
    assert: "!firing.exists(a, true)"
    message: &message "Prometheus is firing {{ firing.map(a, a.name).distinct() }}"
    fix: Follow each alert's runbook.
    evidence: &evidence
      - {forEach: {alert: firing}, at: alert, label: "{{ alert.severity }}: {{ alert.detail }}"}
  - name: warning
    variables:
      firing: cluster.alerts.filter(a, a.name.lowerAscii().startsWith('etcd') && a.severity == 'warning')
    assert: "!firing.exists(a, true)"
    message: *message
    fix: Follow each alert's runbook.
    evidence: *evidence
tests:
  - name: a critical alert
    fixture: healthy
    files: &rules
      monitoring/prometheus/rules.json:
        data:
          groups:
            - rules:
                - alerts:
                    - {state: firing, labels: {alertname: etcdHighFsyncDurations, severity: critical}}
                    - {state: firing, labels: {alertname: Watchdog, severity: warning}}
    expect: [{check: critical, message: etcdHighFsyncDurations}]
  - name: only others' alerts fire
    fixture: healthy
    files: *rules
    edits: [{file: monitoring/*, replace: etcdHigh, with: KubeHigh}]
    expect: []
  - name: Prometheus could not be asked
    fixture: healthy
    files: {monitoring/prometheus/rules.json: ""}
    expect: []
    status: skipped
