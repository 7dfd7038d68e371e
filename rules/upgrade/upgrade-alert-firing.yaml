formatVersion: 2
id: upgrade-alert-firing
summary: An etcd alert is firing
severity: warning
why: >-
  Prometheus measures things that no file shows, such as disk latency and failed proposals over time.
fix: |
  Follow the alert's runbook. The console links to it under Observe, Alerting.
appliesTo: cluster.hasOperator
checks:
  - name: critical
    gateSeverity: error
    variables:
      firing: cluster.alerts.filter(a, a.name.lowerAscii().startsWith('etcd') && a.severity == 'critical')
    assert: firing.isEmpty()
    message: &message "Prometheus is firing {{ firing.map(a, a.name).distinct() }}"
    fix: Follow each alert's runbook.
    evidence: &evidence
      - {forEach: {alert: firing}, at: alert, label: "{{ alert.severity }}: {{ alert.detail }}"}
  - name: warning
    variables:
      firing: cluster.alerts.filter(a, a.name.lowerAscii().startsWith('etcd') && a.severity == 'warning')
    assert: firing.isEmpty()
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
  - name: only alerts about other components are firing
    fixture: healthy
    files: *rules
    edits: [{file: monitoring/*, replace: etcdHigh, with: KubeHigh}]
    expect: []
  - name: the query to Prometheus failed
    fixture: healthy
    files: {monitoring/prometheus/rules.json: ""}
    expect: []
    status: skipped
