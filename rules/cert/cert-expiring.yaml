formatVersion: 2
id: cert-expiring
summary: A certificate expires soon, or is overdue for renewal
severity: warning
why: >-
  An expired certificate stops a member or a client at its next connection. OpenShift's etcd operator renews a
  certificate when a fifth of its lifetime is left, at the latest. If it has not done so, renewal has stopped
  working, and you learn that months before the outage.
fix: |
  If an operator should have renewed the certificate, first read its log to learn why it has not.
  {{ cluster.advice.renewCertificate }}
params:
  days: 30
  # How long an upgrade may take, including the time to roll back.
  upgradeTakes: 48h
checks:
  - name: leaf
    forEach:
      certificate: cluster.certificates
    variables:
      # These are in seconds, because a duration cannot reach the year 9999.
      timeLeft: int(certificate.notAfter) - int(now)
      lifetime: int(certificate.notAfter) - int(certificate.notBefore)
      day: "86400"
      # Both limits shrink with the lifetime, which may be as short as two hours.
      expiresSoon: timeLeft < [params.days * day, lifetime / 10].min()
      gracePeriod: "[day, lifetime / 10].min()"
      isOverdue: certificate.renewsItself && timeLeft < lifetime / 5 - gracePeriod
    when: certificate.isInUse && now <= certificate.notAfter
    # cert-signer-expiring checks the signers.
    unless: certificate.isSigner
    assert: "!expiresSoon && !isOverdue"
    node: certificate.nodeName
    subject: certificate.owner
    key: certificate.name
    fault: "certificate.isSigner ? certificate.name : 'renewal'"
    message:
      - when: isOverdue
        text: >-
          {{ certificate.name }} expires in {{ certificate.notAfter - now }}, and the operator should have renewed
          it by now
      - text: "{{ certificate.name }} expires in {{ certificate.notAfter - now }}"
    fix:
      - when: cluster.advice.renewCommand != ''
        text: Renew it before {{ certificate.notAfter }} with `{{ cluster.advice.renewCommand }}`, on one node at a time.
      - text: Renew it before {{ certificate.notAfter }}.
    evidence:
      - {at: certificate.notAfter, label: "{{ certificate }}: valid until {{ certificate.notAfter }}"}
  - name: during-upgrade
    severity: error
    forEach:
      certificate: cluster.certificates
    variables:
      upgradeTime: duration(params.upgradeTakes)
    when: target.isUpgrade && certificate.isInUse && now <= certificate.notAfter
    unless:
      - certificate.isSigner && certificate.isRetired
      # A certificate that the operator renews every few hours is meant to expire soon.
      - certificate.renewsItself && certificate.notAfter < certificate.notBefore + upgradeTime
    assert: certificate.notAfter > now + upgradeTime
    node: certificate.nodeName
    subject: certificate.owner
    key: certificate.name
    fault: "certificate.isSigner ? certificate.name : 'renewal'"
    message: "{{ certificate.name }} could expire during the upgrade: it expires in {{ certificate.notAfter - now }}"
    fix: Renew it before you upgrade.
    evidence:
      - {at: certificate.notAfter, label: "{{ certificate }}: valid until {{ certificate.notAfter }}"}
tests:
  - name: a day is left before an upgrade
    certificates: {leaf: {notBefore: 2024-07-01, notAfter: 2025-07-01}}
    files: {peer.crt: "${leaf.crt}"}
    now: 2025-06-30
    target: {}
    expect: [{check: leaf, severity: warning}, {check: during-upgrade, severity: error}]
  - name: three days are left before an upgrade
    certificates: {leaf: {notBefore: 2024-07-01, notAfter: 2025-07-01}}
    files: {peer.crt: "${leaf.crt}"}
    now: 2025-06-28
    target: {}
    expect: [{check: leaf, severity: warning}]
  - name: a file has three weeks left
    certificates: {leaf: {notBefore: 2024-07-01, notAfter: 2025-07-01}}
    files: {peer.crt: "${leaf.crt}"}
    now: 2025-06-10
    expect: [{message: 21 days}]
  - name: the operator has not renewed a certificate with a sixth of its lifetime left
    fixture: healthy
    certificates: {peer: {notBefore: 2022-12-01, notAfter: 2025-12-01}}
    edits: [{object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${peer.crt}"}}}]
    expect: [{subject: master-1, message: should have renewed}]
  - name: a file that nothing renews has a sixth of its lifetime left
    certificates: {leaf: {notBefore: 2022-12-01, notAfter: 2025-12-01}}
    files: {peer.crt: "${leaf.crt}"}
    now: 2025-06-02
    expect: []
  - name: a two-hour certificate has one hour left
    fixture: healthy
    target: {}
    certificates: {peer: {notBefore: "2025-06-02T08:30:00Z", notAfter: "2025-06-02T10:30:00Z"}}
    edits: [{object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${peer.crt}"}}}]
    expect: []
  - name: a certificate never expires
    certificates: {leaf: {notAfter: 9999-12-31}}
    files: {peer.crt: "${leaf.crt}"}
    expect: []
