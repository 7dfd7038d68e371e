formatVersion: 2
id: endpoint-apiserver-stale
summary: An API server's etcd endpoints do not match the voters
severity: error
column: endpoints
why: >-
  An API server that lists no voter is down, or depends entirely on the member on its own node. One that lists only
  some voters goes down when they do, even if etcd still has quorum.
fix: |
  {{ cluster.advice.repairApiServerEndpoints }}
appliesTo: cluster.hasOperator || !cluster.apiServers.isEmpty()
variables:
  # OpenShift's operators keep each list equal to the voters. Elsewhere a list may be shorter on purpose.
  managedLists: "cluster.hasOperator ? cluster.apiServers.map(s, s.endpointList) : []"
  unmanagedServers: "cluster.hasOperator ? [] : present(cluster.apiServers)"
checks:
  - name: unreachable
    forEach:
      list: managedLists
    when: list.endpoints.isEmpty() || list.endpoints.exists(e, !e.isLoopback)
    unless: cluster.installing
    assert: list.endpoints.exists(e, e.isVoter && !e.isLoopback)
    subject: list.name
    message: "{{ list.origin }} lists no voter"
    fix: &askOperator Find out why the operator of {{ list.name }} has not rolled out the current endpoints.
    evidence:
      - {at: list, label: "lists {{ list.endpoints.map(e, e.host) }}"}
      - {at: cluster.members, label: "the voters are at {{ cluster.voters.map(m, m.peerHost) }}"}
  - name: not-a-member
    severity: warning
    forEach:
      list: managedLists
      endpoint: list.endpoints
    # The first check reports a list that has no member at all, except during the installation.
    when: cluster.installing || list.endpoints.exists(e, e.member != null)
    unless: endpoint.isLoopback
    # endpoint-is-learner reports a learner in the list.
    assert: endpoint.member != null || endpoint.isAwaitingMember
    transient: cluster.installing || cluster.scaling || cluster.rollingOut || !list.isLatest || endpoint.isBootstrap
    transientSeverity: note
    node: endpoint.owner
    key: list.name
    message: "{{ list.origin }} lists {{ endpoint.host }}, but no member has that address"
    fix: *askOperator
    evidence:
      - {at: endpoint.url, label: "in {{ list.origin }}"}
      - {at: cluster.members, label: "the members are at {{ cluster.members.map(m, m.peerHost) }}"}
  - name: voter-missing
    severity: warning
    forEach:
      list: managedLists
      voter: cluster.voters
    variables:
      listsAMember: list.endpoints.exists(e, e.member != null)
      listsOnlyLoopback: list.endpoints.all(e, e.isLoopback)
    when: "!voter.isBootstrap && (listsAMember || listsOnlyLoopback)"
    unless: cluster.isSingleNode
    # The previous check reports an entry that has a wrong address for the voter.
    assert: list.hasEntryFor(voter)
    transient: cluster.installing || cluster.scaling || cluster.rollingOut || !list.isLatest
    transientSeverity: note
    node: voter.node
    subject: voter.owner
    key: list.name
    message: "{{ list.origin }} does not list the voter {{ voter.owner }}"
    fix: *askOperator
    evidence:
      - {at: list, label: "{{ list.origin }} lists {{ list.endpoints.map(e, e.host) }}"}
      - {at: voter.peerHost, label: the voter's address}
  - name: external
    severity: warning
    forEach:
      server: unmanagedServers
      endpoint: server.endpointList.endpoints
    variables:
      # Names are not resolved, so a member that uses one could be at any address.
      someMemberUsesAName: cluster.members.exists(m, m.peerFamily == 0)
    # A host name, or a single address, may belong to a load balancer.
    when: endpoint.family != 0 && server.endpointList.endpoints.size() > 1
    unless: endpoint.isLoopback
    assert: endpoint.member != null || someMemberUsesAName
    node: server.nodeName
    key: endpoint.host
    message: "{{ server }} lists {{ endpoint.host }}, but no member has that address"
    fix: List only the current members. {{ cluster.advice.repairApiServerEndpoints }}
    evidence:
      - {at: endpoint.url, label: listed here}
      - {at: cluster.members, label: "the members are at {{ cluster.members.map(m, m.peerHost) }}"}
tests:
  - name: no listed address belongs to a voter
    fixture: healthy-single-node
    edits: [{object: ConfigMap/config-5, replace: 10.0.0.10, with: 10.0.0.99}]
    expect: [{subject: kube-apiserver, check: unreachable, severity: error}]
  - name: oauth-apiserver's flags leave out a voter
    fixture: healthy
    files:
      namespaces/openshift-oauth-apiserver/apps/deployments.yaml:
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: apiserver, namespace: openshift-oauth-apiserver}
        spec:
          template:
            spec:
              containers:
                - name: oauth-apiserver
                  command: [/bin/bash, -ec]
                  args: ["exec oauth-apiserver start --etcd-servers=https://10.0.0.10:2379 --etcd-servers=https://10.0.0.11:2379"]
    expect: [{subject: master-2, message: oauth-apiserver, severity: warning}]
  - name: the bootstrap member is listed and still has its annotation
    fixture: healthy
    edits:
      - {object: ConfigMap/config-5, replace: localhost, with: 10.0.0.5}
      - object: ConfigMap/etcd-endpoints
        patch: {metadata: {annotations: {alpha.installer.openshift.io/etcd-bootstrap: 10.0.0.5}}}
    expect: [{severity: note}]
  - name: localhost is listed beside the voters
    fixture: healthy-ipv6
    expect: []
  - name: outside OpenShift, a list names a member that was removed
    fixture: kubeadm
    files:
      members.json: '{"header":{"cluster_id":1},"members":[{"ID":1,"name":"cp-1","peerURLs":["https://10.0.0.11:2380"]},{"ID":2,"name":"cp-2","peerURLs":["https://10.0.0.12:2380"]}]}'
    edits: [{file: cp-1/*/kube-apiserver.yaml, replace: "127.0.0.1:2379", with: "10.0.0.11:2379,https://10.0.0.13:2379"}]
    expect: [{subject: cp-1, message: 10.0.0.13}]
