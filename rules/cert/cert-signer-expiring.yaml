formatVersion: 2
id: cert-signer-expiring
summary: A signer of etcd's certificates is close to its expiry
severity: warning
why: >-
  When a signer expires, so does every certificate that it signed, and all members and clients fail at once.
  Up to OpenShift 4.16 nothing renews it. From 4.17 on, the operator renews it when about 292 days are left.
  OpenShift's own alerts start earlier than that.
fix: |
  On OpenShift 4.17 and later, do nothing until the renewal is overdue. If it is, read the operator's log:

      oc logs -n openshift-etcd-operator deployment/etcd-operator

  On earlier releases, upgrade to 4.17, or take a backup and rotate the signer by your release's procedure. Never delete a signer in `openshift-config`: nothing creates a new one.
  Elsewhere, take a backup, and add a new CA to every bundle beside the old one. Issue every certificate again from the new CA, and only then remove the old one. kubeadm's `certs renew` does not renew a CA.
explains: [upgrade-alert-firing]
params:
  warnDays: 730
  errorDays: 365
  overdueDays: 292
  lastDays: 30
variables:
  # cert-expired reports a signer that has expired.
  signers: cluster.certificates.filter(c, c.isSigner && c.isInUse && !c.isRetired && now <= c.notAfter)
checks:
  - name: manual-error
    severity: error
    forEach: &each
      signer: signers
    variables: &variables
      daysLeft: double(int(signer.notAfter) - int(now)) / 86400.0
      lifetimeDays: double(int(signer.notAfter) - int(signer.notBefore)) / 86400.0
      # The operator's limits are for a five-year signer, and shrink with a shorter lifetime.
      scale: "[1.0, lifetimeDays / 1825.0].min()"
    unless: signer.renewsItself
    assert: daysLeft >= params.errorDays
    subject: signer.name
    message: &manual the signer {{ signer.name }} expires in {{ int(daysLeft) }} days, and nothing renews it
    fix: Rotate the signer before {{ signer.notAfter }}.
    evidence: &evidence
      - {at: signer.notAfter, label: "{{ signer }}: valid until {{ signer.notAfter }}"}
  - name: manual-warning
    severity: warning
    forEach: *each
    variables: *variables
    when: daysLeft >= params.errorDays
    unless: signer.renewsItself
    assert: daysLeft >= params.warnDays
    subject: signer.name
    message: *manual
    fix: Plan to rotate the signer before {{ signer.notAfter }}.
    evidence: *evidence
  - name: last-days
    severity: error
    forEach: *each
    variables: *variables
    when: signer.renewsItself
    assert: daysLeft >= double(params.lastDays) * scale
    subject: signer.name
    message: the signer {{ signer.name }} expires in {{ signer.notAfter - now }}, and the operator has not renewed it
    fix: &readLog Find out from the etcd operator's log why it does not renew the signer.
    evidence: *evidence
  - name: overdue
    severity: warning
    forEach: *each
    variables: *variables
    when: signer.renewsItself && daysLeft >= double(params.lastDays) * scale
    assert: daysLeft >= double(params.overdueDays) * scale
    subject: signer.name
    message: the signer {{ signer.name }} expires in {{ signer.notAfter - now }}, and the operator should have renewed it
    fix: *readLog
    evidence: *evidence
  - name: notice
    severity: note
    forEach: *each
    variables: *variables
    when: signer.renewsItself && daysLeft >= params.overdueDays
    assert: daysLeft >= params.warnDays
    subject: signer.name
    message: the signer {{ signer.name }} expires in {{ int(daysLeft) }} days; the operator will renew it in time
    fix: No action is needed yet, even if OpenShift's own alert fires.
    evidence: *evidence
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
  - name: the renewal of the operator's signers is overdue
    fixture: healthy
    now: 2029-06-01
    expect: [{severity: warning}, {severity: warning}]
  - name: the operator's signers expire within a month
    fixture: healthy
    now: 2029-12-15
    expect: [{severity: error}, {severity: error}]
  - name: a retired signer in the bundle signs nothing
    fixture: healthy
    certificates: {retired: {authority: true, notAfter: 2025-07-01}}
    edits:
      - {object: ConfigMap/etcd-all-bundles*, replace: "END CERTIFICATE-----\n", with: "END CERTIFICATE-----\n${retired.crt}"}
    expect: []
  - name: a four-hour signer has two hours left
    fixture: healthy
    certificates:
      signer:
        {authority: true, commonName: openshift-etcd_etcd-signer@2, notBefore: "2025-06-02T07:30:00Z", notAfter: "2025-06-02T11:30:00Z"}
      leaf: {issuer: signer}
    edits:
      - {object: Secret/etcd-signer, patch: {stringData: {tls.crt: "${signer.crt}"}}}
      - {object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${leaf.crt}"}}}
    expect: []
