formatVersion: 2
id: cert-missing-secondary-ip
summary: A node's certificates do not cover all of its InternalIP addresses
severity: warning
why: >-
  The operator puts every InternalIP in each certificate. Peers refuse a connection that comes from an address
  that is not covered. If that address ever becomes the node's first, the member is cut off from the cluster.
fix: |
  From 4.8 on, the operator issues new certificates when an address is added, so wait a few minutes. If it does not, replace the certificate.
  {{ cluster.advice.reissueCertificate }}
appliesTo: cluster.hasOperator
checks:
  - name: address
    forEach:
      node: cluster.nodes
      role: "['peer', 'serving', 'metrics']"
      address: node.addresses
    variables:
      certificate:
        cases:
          - {when: role == 'peer', value: node.peerCertificate}
          - {when: role == 'serving', value: node.servingCertificate}
          - {value: node.metricsCertificate}
      # cert-peer-missing-ip and cert-serving-missing-host check the address that etcd uses.
      hasOwnRule: address == node.address && role in ['peer', 'serving']
    when: node.isRegistered
    unless:
      - node.isLeaving
      - certificate == null
    assert: certificate.covers(address) || hasOwnRule
    node: node
    key: address
    message: "{{ node }}'s {{ role }} certificate does not cover its address {{ address }}"
    fix: Wait for the operator to issue it again, or delete its Secret once all members are healthy.
    evidence:
      - {at: address, label: an InternalIP of the node}
      - {at: certificate.hosts, label: "{{ certificate }}: covers {{ certificate.hosts }}"}
tests:
  - name: the address of the second family changed
    fixture: healthy-dual-stack
    edits: [{object: Node/master-1, replace: "fd00:1::11", with: "fd00:1::66"}]
    expect: [{subject: master-1, message: "fd00:1::66"}]
  - name: both families are covered
    fixture: healthy-dual-stack
    expect: []
  - name: an ExternalIP need not be covered
    fixture: healthy
    edits:
      - object: Node/master-1
        patch: {status: {addresses: [{type: ExternalIP, address: 203.0.113.7}, {type: InternalIP, address: 10.0.0.11}]}}
    expect: []
