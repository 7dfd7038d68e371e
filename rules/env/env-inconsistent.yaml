formatVersion: 1
id: env-inconsistent
summary: A node's three variables are incomplete or disagree with each other
severity: error
column: env
why: >-
  The operator writes the three together, from one name and one address. If they disagree they were
  edited, and the member will advertise one address while it is looked up under another, or join under
  the wrong name.
fix: |
  Undo the edit if you know it. Otherwise, once all members are healthy, have the operator write a new revision:

      oc patch etcd cluster --type=merge -p "{\"spec\":{\"forceRedeploymentReason\":\"repair-$(date +%s)\"}}"
appliesTo: cluster.hasOperator
checks:
  - name: incomplete
    forEach:
      set: cluster.variableSets
      entry: set.nodes
    assert: entry.absent.size() == 0
    node: entry.owner
    message: "{{ set.origin }} lacks {{ entry.absent }}"
    fix: Have the operator write the variables again.
    evidence:
      - {at: entry.infix, label: "{{ set.origin }} has the node's other variables"}
  - name: addresses
    forEach:
      set: cluster.variableSets
      entry: set.nodes
    when: entry.absent.size() == 0
    assert: entry.address == entry.urlAddress
    node: entry.owner
    message: "{{ set.origin }} gives {{ entry.owner }} two addresses, {{ entry.address }} and {{ entry.urlAddress }}"
    fix: Have the operator write the variables again.
    evidence:
      - {at: entry.ip, label: "NODE_{{ entry.infix }}_IP"}
      - {at: entry.urlHost, label: "NODE_{{ entry.infix }}_ETCD_URL_HOST"}
  - name: name
    forEach:
      set: cluster.variableSets
      entry: set.nodes
    # Obfuscation rewrites the name in the value, but not in the variable's own name.
    when: entry.absent.size() == 0 && !entry.name.matches('x-ipv[46]-')
    assert: entry.infix == entry.expectedInfix
    node: entry.owner
    message: in {{ set.origin }}, NODE_{{ entry.infix }}_ETCD_NAME names another node, {{ entry.name }}
    fix: Have the operator write the variables again.
    evidence:
      - {at: entry.infix, label: whose variables these are}
      - {at: entry.name, label: "this name would make them NODE_{{ entry.expectedInfix }}_*"}
tests:
  - name: one of the three is gone
    fixture: healthy
    edits: [{object: Pod/etcd-master-0, replace: NODE_master_1_ETCD_URL_HOST, with: UNUSED}]
    expect: [{subject: master-1, check: incomplete}]
  - name: the two addresses differ in the restore script
    fixture: healthy
    edits: [{object: ConfigMap/etcd-scripts, replace: '_IP="10.0.0.11"', with: '_IP="10.0.0.66"'}]
    expect: [{subject: master-1, check: addresses}]
  - name: the name is another node's
    fixture: healthy
    edits: [{object: ConfigMap/etcd-pod-5, replace: 'value: "master-1"', with: 'value: "master-0"'}]
    expect: [{subject: master-1, check: name}]
  - name: one IPv6 address in two spellings
    fixture: healthy-ipv6
    edits: [{object: ConfigMap/etcd-scripts, replace: '_IP="[fd00:1::11]"', with: '_IP="[fd00:1:0::11]"'}]
    expect: []
  - name: obfuscation rewrote the node's name
    fixture: healthy
    edits: [{file: "*", replace: master-1, with: ip-x-ipv4-000002-x.ec2.internal}]
    expect: []
  - name: a revision that nobody runs is broken
    fixture: healthy
    edits: [{object: ConfigMap/etcd-pod-3, replace: "name: NODE_master_1_IP", with: "name: UNUSED"}]
    expect: []
