formatVersion: 2
id: endpoint-key-stale
summary: A key of etcd-endpoints is not the ID of the member at that address
severity: warning
column: endpoints
transient: cluster.installing || cluster.scaling
transientSeverity: note
why: >-
  The keys are member IDs, which change when a member is replaced or the cluster is restored. An old ID shows that the
  operator has not listed the members since then. Node names as keys show that it tried and failed. In that case it
  lists every control-plane node, including those that are not voters.
fix: |
  Do not edit the keys; nothing reads them. Find out why the operator cannot list the members:

      oc get clusteroperator etcd
      oc logs -n openshift-etcd-operator deployment/etcd-operator
appliesTo: cluster.hasOperator && cluster.endpointConfigMap != null
checks:
  - name: stale
    forEach:
      endpoint: cluster.endpointConfigMap.endpoints
    variables:
      keyMember: endpoint.keyMember
      # endpoint-list-mismatch reports an address that has no member.
      keyIsMemberId: keyMember != null && (endpoint.member == keyMember || endpoint.member == null)
    when: endpoint.keyKind != 'nodeName'
    # In 4.9 and earlier, and at first in later releases, a key is its own address in base64.
    assert: keyIsMemberId || endpoint.keyKind == 'address'
    node: endpoint.owner
    message:
      - when: keyMember != null
        text: >-
          in etcd-endpoints, {{ endpoint.writtenHost }} has the key {{ endpoint.key }}, which is the ID of
          {{ keyMember.owner }}
      - text: in etcd-endpoints, {{ endpoint.writtenHost }} has the key {{ endpoint.key }}, but no member has that ID
    fix: &readLog Read the etcd operator's log to find out why it cannot list the members.
    evidence:
      - {at: endpoint.key, label: the key}
      - {at: cluster.members, label: "the members' IDs are {{ cluster.members.map(m, m.hexId) }}"}
  - name: fallback
    forEach:
      endpoint: cluster.endpointConfigMap.endpoints
    assert: endpoint.keyKind != 'nodeName'
    subject: endpoint.list
    message: etcd-endpoints has node names as keys, which the operator writes when it cannot list the members
    fix: *readLog
    evidence:
      - {at: endpoint.key, label: "a node's name, not a member's ID"}
tests:
  - name: the member was replaced and has a new ID
    fixture: healthy
    edits: [{object: ConfigMap/etcd-endpoints, replace: e5d4c3b2a1908f7d, with: e5d4c3b2a1908f7c}]
    expect: [{subject: master-1, check: stale}]
  - name: the operator fell back to node names
    fixture: healthy
    edits: [{object: ConfigMap/etcd-endpoints, replace: e5d4c3b2a1908f7d, with: master-1}]
    expect: [{check: fallback}]
  - name: a key is base64 of its address
    fixture: healthy
    edits: [{object: ConfigMap/etcd-endpoints, replace: e5d4c3b2a1908f7d, with: MTAuMC4wLjEx}]
    expect: []
  - name: IDs are compared as numbers
    fixture: healthy
    edits: [{object: ConfigMap/etcd-endpoints, replace: c0ffee0ddba11ad, with: 0C0FFEE0DDBA11AD}]
    expect: []
