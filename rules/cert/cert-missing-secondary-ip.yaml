formatVersion: 1
id: cert-missing-secondary-ip
summary: A node's certificates do not cover all of its InternalIP addresses
severity: warning
why: >-
  The operator puts every InternalIP in each certificate. Traffic that leaves from an address that is not
  covered is refused by peers, and if that address ever becomes the node's first, the member is cut off.
fix: |
  From 4.8 the operator issues new certificates by itself when an address is added; give it a few minutes.
  If it does not, take a backup and check that the other members are healthy. Then delete the Secret; the operator issues a new certificate and rolls it out, one member at a time:

      oc delete secret -n openshift-etcd SECRET
appliesTo: cluster.hasOperator
checks:
  - name: address
    forEach:
      node: cluster.nodes
      role: "['peer', 'serving', 'metrics']"
      address: node.addresses
    variables:
      certificate: >-
        role == 'peer' ? node.peerCertificate : role == 'serving' ? node.servingCertificate : node.metricsCertificate
    when: "!node.isLeaving && node.isRegistered"
    # The peer and serving certificates have rules of their own for the address that etcd uses.
    assert: certificate.covers(address) || (address == node.address && role != 'metrics')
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
