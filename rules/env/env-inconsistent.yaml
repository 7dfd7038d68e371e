formatVersion: 2
id: env-inconsistent
summary: A node's three variables are incomplete or disagree with each other
severity: error
column: env
why: >-
  The operator writes the three variables together, from one name and one address. If they disagree, someone edited
  them. The member will then advertise a different address than its peers use, or join under the wrong name.
fix: |
  Undo the edit if you know what it was. Otherwise wait until all members are healthy, and make the operator write a new revision:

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
    fix: &rewrite Make the operator write the variables again.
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
    fix: *rewrite
    evidence:
      - {at: entry.ip, label: "NODE_{{ entry.infix }}_IP"}
      - {at: entry.urlHost, label: "NODE_{{ entry.infix }}_ETCD_URL_HOST"}
  - name: name
    forEach:
      set: cluster.variableSets
      entry: set.nodes
    when: entry.absent.size() == 0
    # Obfuscation rewrites the node's name in the value, but not in the variable's name.
    unless: entry.name.matches('x-ipv[46]-')
    assert: entry.infix == entry.expectedInfix
    node: entry.owner
    message: in {{ set.origin }}, NODE_{{ entry.infix }}_ETCD_NAME names another node, {{ entry.name }}
    fix: *rewrite
    evidence:
      - {at: entry.infix, label: the node in the variable's name}
      - {at: entry.name, label: "this node's variables would be NODE_{{ entry.expectedInfix }}_*"}
tests:
  - name: one of the three variables is missing
    fixture: healthy
    edits: [{object: Pod/etcd-master-0, replace: NODE_master_1_ETCD_URL_HOST, with: UNUSED}]
    expect: [{subject: master-1, check: incomplete}]
  - name: the two addresses differ in the restore script
    fixture: healthy
    edits: [{object: ConfigMap/etcd-scripts, replace: '_IP="10.0.0.11"', with: '_IP="10.0.0.66"'}]
    expect: [{subject: master-1, check: addresses}]
  - name: the name belongs to another node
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
  - name: a revision that no node runs is broken
    fixture: healthy
    edits: [{object: ConfigMap/etcd-pod-3, replace: "name: NODE_master_1_IP", with: "name: UNUSED"}]
    expect: []
