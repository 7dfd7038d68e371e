formatVersion: 1
id: cert-expiring
summary: A certificate is near its end, or overdue for renewal
severity: warning
why: >-
  The operator renews a certificate when a fifth of its life is left, at the latest. One that is past that
  point shows that renewal has stopped, months before the outage that will follow.
fix: |
  With kubeadm, renew it on the node, and then restart the pod that uses it:

      sudo kubeadm certs renew all

  On OpenShift, read why the operator has not renewed it:

      oc logs -n openshift-etcd-operator deployment/etcd-operator

  Take a backup, and check that the other members are healthy. Then delete the Secret; the operator issues a new certificate and rolls it out, one member at a time:

      oc delete secret -n openshift-etcd SECRET

  Before 4.16 the operator does not issue the client certificates: do not delete those, but renew them by hand.
params:
  days: 30
  # How long an upgrade may take, with time to roll back.
  upgradeTakes: 48h
checks:
  - name: leaf
    forEach:
      certificate: cluster.certificates
    variables:
      left: int(certificate.notAfter) - int(now)
      life: int(certificate.notAfter) - int(certificate.notBefore)
      # Both limits shrink with the certificate's life, which may be as short as two hours.
      isNearEnd: left < [params.days * 86400, life / 10].min()
      isOverdue: certificate.renewsItself && left < life / 5 - [86400, life / 10].min()
    # Signers have a rule of their own.
    when: certificate.isInUse && !certificate.role.endsWith('signer') && now <= certificate.notAfter
    assert: "!isNearEnd && !isOverdue"
    node: certificate.nodeName
    subject: certificate.owner
    key: certificate.name
    message: >-
      {{ certificate.name }} expires in {{ certificate.notAfter - now }}{{
      isOverdue ? ', and the operator should have renewed it by now' : '' }}
    fix: Renew it before {{ certificate.notAfter }}.
    evidence:
      - {at: certificate.notAfter, label: "{{ certificate }}: valid until {{ certificate.notAfter }}"}
  - name: during-upgrade
    severity: error
    forEach:
      certificate: "target.isUpgrade ? cluster.certificates : []"
    variables:
      life: certificate.notAfter - certificate.notBefore
    # One that the operator renews every few hours is meant to end soon.
    when: >-
      certificate.isInUse && now <= certificate.notAfter && !shown(certificate.role.endsWith('signer') && certificate.isRetired) &&
      !shown(certificate.renewsItself && life < duration(params.upgradeTakes))
    assert: certificate.notAfter - now > duration(params.upgradeTakes)
    node: certificate.nodeName
    subject: certificate.owner
    key: certificate.name
    message: "{{ certificate.name }} could expire during the upgrade: it ends in {{ certificate.notAfter - now }}"
    fix: Renew it first.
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
  - name: the operator has not renewed one with a sixth of its life left
    fixture: healthy
    certificates: {peer: {notBefore: 2022-12-01, notAfter: 2025-12-01}}
    edits: [{object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${peer.crt}"}}}]
    expect: [{subject: master-1, message: should have renewed}]
  - name: a file that nothing renews has a sixth of its life left
    certificates: {leaf: {notBefore: 2022-12-01, notAfter: 2025-12-01}}
    files: {peer.crt: "${leaf.crt}"}
    now: 2025-06-02
    expect: []
  - name: a two-hour certificate is half way through
    fixture: healthy
    target: {}
    certificates: {peer: {notBefore: "2025-06-02T08:30:00Z", notAfter: "2025-06-02T10:30:00Z"}}
    edits: [{object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${peer.crt}"}}}]
    expect: []
  - name: a certificate never ends
    certificates: {leaf: {notAfter: 9999-12-31}}
    files: {peer.crt: "${leaf.crt}"}
    expect: []
