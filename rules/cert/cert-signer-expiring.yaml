formatVersion: 1
id: cert-signer-expiring
summary: A signer of etcd's certificates is running out of time
severity: warning
why: >-
  No certificate outlives its signer, so when the signer ends, every member and every client fails at once.
  Up to 4.16 nothing renews it. From 4.17 the operator does, with about 292 days left, which is later than
  OpenShift's own alerts begin.
fix: |
  On OpenShift 4.17 and later, nothing needs doing until renewal is overdue. If it is, read why:

      oc logs -n openshift-etcd-operator deployment/etcd-operator

  On earlier releases, upgrade to 4.17, or take a backup and rotate the signer by your release's procedure. Never delete a signer in `openshift-config`: nothing makes a new one.
  Elsewhere, take a backup, add a new authority to every bundle beside the old one, issue every certificate again from it, and only then drop the old one. kubeadm's `certs renew` does not renew an authority.
explains: [upgrade-alert-firing]
params:
  warnDays: 730
  errorDays: 365
  overdueDays: 292
  lastDays: 30
variables:
  # One that has expired is cert-expired's.
  signers: cluster.certificates.filter(c, c.role.endsWith('signer') && c.isInUse && !c.isRetired && now <= c.notAfter)
checks:
  - name: manual-error
    severity: error
    forEach:
      signer: signers
    variables:
      daysLeft: double(int(signer.notAfter) - int(now)) / 86400.0
    when: "!signer.renewsItself"
    assert: daysLeft >= params.errorDays
    subject: signer.name
    message: the signer {{ signer.name }} ends in {{ int(daysLeft) }} days, and nothing renews it
    fix: Rotate the signer before {{ signer.notAfter }}.
    evidence:
      - {at: signer.notAfter, label: "{{ signer }}: valid until {{ signer.notAfter }}"}
  - name: manual-warning
    severity: warning
    forEach:
      signer: signers
    variables:
      daysLeft: double(int(signer.notAfter) - int(now)) / 86400.0
    when: "!signer.renewsItself && daysLeft >= params.errorDays"
    assert: daysLeft >= params.warnDays
    subject: signer.name
    message: the signer {{ signer.name }} ends in {{ int(daysLeft) }} days, and nothing renews it
    fix: Plan to rotate the signer before {{ signer.notAfter }}.
    evidence:
      - {at: signer.notAfter, label: "{{ signer }}: valid until {{ signer.notAfter }}"}
  - name: last-days
    severity: error
    forEach:
      signer: signers
    variables:
      daysLeft: double(int(signer.notAfter) - int(now)) / 86400.0
      # The limits are for a five-year signer, and shrink with a shorter life.
      scale: "[1.0, double(int(signer.notAfter) - int(signer.notBefore)) / (1825.0 * 86400.0)].min()"
    when: signer.renewsItself
    assert: daysLeft >= double(params.lastDays) * scale
    subject: signer.name
    message: the signer {{ signer.name }} ends in {{ signer.notAfter - now }}, and the operator has not renewed it
    fix: Find out from the etcd operator's log why it does not renew the signer.
    evidence:
      - {at: signer.notAfter, label: "{{ signer }}: valid until {{ signer.notAfter }}"}
  - name: overdue
    severity: warning
    forEach:
      signer: signers
    variables:
      daysLeft: double(int(signer.notAfter) - int(now)) / 86400.0
      scale: "[1.0, double(int(signer.notAfter) - int(signer.notBefore)) / (1825.0 * 86400.0)].min()"
    when: signer.renewsItself && daysLeft >= double(params.lastDays) * scale
    assert: daysLeft >= double(params.overdueDays) * scale
    subject: signer.name
    message: the signer {{ signer.name }} ends in {{ signer.notAfter - now }}, and the operator should have renewed it
    fix: Find out from the etcd operator's log why it does not renew the signer.
    evidence:
      - {at: signer.notAfter, label: "{{ signer }}: valid until {{ signer.notAfter }}"}
  - name: notice
    severity: note
    forEach:
      signer: signers
    variables:
      daysLeft: double(int(signer.notAfter) - int(now)) / 86400.0
    when: signer.renewsItself && daysLeft >= params.overdueDays
    assert: daysLeft >= params.warnDays
    subject: signer.name
    message: the signer {{ signer.name }} ends in {{ int(daysLeft) }} days; the operator will renew it in time
    fix: Nothing yet, even if OpenShift's own alert fires.
    evidence:
      - {at: signer.notAfter, label: "{{ signer }}: valid until {{ signer.notAfter }}"}
tests:
  - name: the installer's signer has under two years left
    fixture: healthy
    certificates:
      signer: {authority: true, commonName: etcd-signer, notBefore: 2017-01-01, notAfter: 2027-01-01}
      leaf: {issuer: signer}
    edits:
      - {object: Secret/*-signer, remove: true}
      - {object: ConfigMap/etcd-all-bundles*, patch: {data: {server-ca-bundle.crt: "${signer.crt}"}}}
      - {object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${leaf.crt}"}}}
    expect: [{subject: etcd-signer, severity: warning}]
  - name: the installer's signer has under a year left
    fixture: healthy
    certificates:
      signer: {authority: true, commonName: etcd-signer, notBefore: 2017-01-01, notAfter: 2026-01-01}
      leaf: {issuer: signer}
    edits:
      - {object: Secret/*-signer, remove: true}
      - {object: ConfigMap/etcd-all-bundles*, patch: {data: {server-ca-bundle.crt: "${signer.crt}"}}}
      - {object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${leaf.crt}"}}}
    expect: [{subject: etcd-signer, severity: error}]
  - name: the operator's signers have under a year left, and will be renewed
    fixture: healthy
    now: 2029-02-01
    expect: [{severity: note}, {severity: note}]
  - name: their renewal is overdue
    fixture: healthy
    now: 2029-06-01
    expect: [{severity: warning}, {severity: warning}]
  - name: they end within a month
    fixture: healthy
    now: 2029-12-15
    expect: [{severity: error}, {severity: error}]
  - name: a retired signer in the bundle signs nothing
    fixture: healthy
    certificates: {retired: {authority: true, notAfter: 2025-07-01}}
    edits:
      - {object: ConfigMap/etcd-all-bundles*, replace: "END CERTIFICATE-----\n", with: "END CERTIFICATE-----\n${retired.crt}"}
    expect: []
  - name: a four-hour signer is half way through
    fixture: healthy
    certificates:
      signer:
        {authority: true, commonName: openshift-etcd_etcd-signer@2, notBefore: "2025-06-02T07:30:00Z", notAfter: "2025-06-02T11:30:00Z"}
      leaf: {issuer: signer}
    edits:
      - {object: Secret/etcd-signer, patch: {stringData: {tls.crt: "${signer.crt}"}}}
      - {object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${leaf.crt}"}}}
    expect: []
