formatVersion: 2
id: env-node-collision
summary: Two control-plane nodes share an address, or a name in their variables
severity: error
column: env
why: >-
  In variable names both `-` and `.` become `_`, so the nodes `a-b` and `a.b` read the same variables. Two nodes with
  the same name or address claim the same member, and only one of them can run it.
fix: |
  Use `etcdctl member list` to find out which node the member belongs to, and do not change that node.
  If the other Node object is left over from a machine that is gone, delete it. If both machines exist, give the other one its own name and address before it joins.
explains: [member-duplicate]
appliesTo: cluster.hasOperator
checks:
  - name: name
    forEach:
      a: cluster.nodes
      b: cluster.nodes
    when: a.name < b.name
    unless: [a.isLeaving, b.isLeaving]
    assert: a.variableInfix != b.variableInfix
    node: b
    key: a
    message: "{{ a }} and {{ b }} both read the variables NODE_{{ a.variableInfix }}_*"
    fix: Rename the node that is not yet a member.
    evidence:
      - {at: a, label: the first node}
      - {at: b, label: the second node}
  - name: address
    forEach:
      a: cluster.nodes
      b: cluster.nodes
    when: a.name < b.name
    unless: [a.isLeaving, b.isLeaving]
    assert: a.address != b.address
    node: b
    key: a
    message: "{{ a }} and {{ b }} both have the address {{ a.address }}"
    fix: Delete the Node whose machine is gone, or change the address of the node that is not a member.
    evidence:
      - {at: a.address, label: "{{ a }}'s address"}
      - {at: b.address, label: "{{ b }}'s address"}
  - name: variables
    forEach:
      revision: cluster.latestRevisions
      a: revision.variables.nodes
      b: revision.variables.nodes
    variables:
      # The address of a node that is gone or is being deleted may be used again.
      bothNodesRemain: a.node != null && b.node != null && !a.node.isLeaving && !b.node.isLeaving
      # The previous check reports nodes that really have the same address.
      needDifferentAddresses: bothNodesRemain && a.node != b.node && a.node.address != b.node.address
    when: a.infix < b.infix && a.ip != null && b.ip != null
    assert: "!needDifferentAddresses || a.address != b.address"
    node: b.owner
    key: a.owner
    message: "{{ revision.origin }} gives both {{ a.owner }} and {{ b.owner }} the address {{ a.address }}"
    fix: Undo the edit to the template before it is rolled out.
    evidence:
      - {at: a.ip, label: "NODE_{{ a.infix }}_IP"}
      - {at: b.ip, label: "NODE_{{ b.infix }}_IP"}
tests:
  - name: two names differ only in a dot and a dash
    fixture: healthy
    edits: [{file: "*.yaml", replace: master-2, with: master.1}]
    expect: [{check: name}]
  - name: two nodes have one address
    fixture: healthy-ipv6
    edits: [{object: Node/master-2, replace: "fd00:1::12", with: "fd00:1:0:0::11"}]
    expect: [{subject: master-2, check: address}]
  - name: the template gives two nodes one address
    fixture: healthy
    edits: [{object: ConfigMap/etcd-pod, replace: '"10.0.0.12"', with: '"10.0.0.11"'}]
    expect: [{check: variables}]
  - name: the node that had the address is being deleted
    fixture: healthy
    edits:
      - {object: Node/master-2, replace: 10.0.0.12, with: 10.0.0.11}
      - {object: Node/master-2, patch: {metadata: {deletionTimestamp: "2025-06-02T09:00:00Z"}}}
    expect: []
  - name: a node lists its own address twice
    fixture: healthy
    edits:
      - object: Node/master-2
        patch: {status: {addresses: [{type: ExternalIP, address: 10.0.0.12}, {type: InternalIP, address: 10.0.0.12}]}}
    expect: []
  - name: two masked addresses are not known to be equal
    fixture: healthy
    edits:
      - {object: Node/master-1, replace: 10.0.0.11, with: "***HIDDEN***"}
      - {object: Node/master-2, replace: 10.0.0.12, with: "***HIDDEN***"}
    expect: []
    status: skipped
