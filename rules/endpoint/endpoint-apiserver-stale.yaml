formatVersion: 1
id: endpoint-apiserver-stale
summary: An API server's etcd endpoints do not match the voters
severity: error
column: endpoints
why: >-
  An API server that lists no voter is down, or lives only as long as the member on its own node. One that
  lists some of them goes down with those, although etcd still has quorum.
fix: |
  On OpenShift 4 the API servers follow ConfigMap `etcd-endpoints`, so repair that first if `endpoint-list-mismatch` fires. Otherwise find out why their operators have not rolled out the change:

      oc get clusteroperator kube-apiserver openshift-apiserver authentication

  Elsewhere, correct --etcd-servers or etcdClientInfo.urls on one node at a time.
appliesTo: cluster.hasOperator || cluster.apiServers.exists(s, true)
variables:
  endpointLists: "cluster.hasOperator ? cluster.apiServers.map(s, s.endpointList) : []"
checks:
  - name: unreachable
    forEach:
      list: endpointLists
    when: "!cluster.installing && (list.endpoints.size() == 0 || list.endpoints.exists(e, !e.isLoopback))"
    assert: list.endpoints.exists(e, !e.isLoopback && e.member != null && !e.member.isLearner)
    subject: list.name
    message: "{{ list.origin }} names no voter"
    fix: Find out why the operator of {{ list.name }} has not rolled out the current endpoints.
    evidence:
      - {at: list, label: "lists {{ list.endpoints.map(e, e.host) }}"}
      - {at: cluster.members, label: "the voters are at {{ cluster.voters.map(m, m.peerHost) }}"}
  - name: not-a-member
    severity: warning
    forEach:
      list: endpointLists
      endpoint: list.endpoints
    # A learner in the list is endpoint-is-learner's.
    when: "!endpoint.isLoopback && (cluster.installing || list.endpoints.exists(e, e.member != null))"
    assert: endpoint.member != null || (list.isNodeBased && endpoint.node != null && endpoint.node.member == null)
    transient: cluster.installing || cluster.scaling || cluster.rollingOut || !list.isLatest || endpoint.isBootstrap
    transientSeverity: note
    node: endpoint.owner
    key: list.name
    message: "{{ list.origin }} names {{ endpoint.host }}, where there is no member"
    fix: Find out why the operator of {{ list.name }} has not rolled out the current endpoints.
    evidence:
      - {at: endpoint.url, label: "in {{ list.origin }}"}
      - {at: cluster.members, label: "the members are at {{ cluster.members.map(m, m.peerHost) }}"}
  - name: voter-missing
    severity: warning
    forEach:
      list: endpointLists
      voter: cluster.voters
    # An entry with a wrong address for the voter's node is reported above.
    when: >-
      !voter.isBootstrap && !cluster.isSingleNode
      && (list.endpoints.exists(e, e.member != null) || list.endpoints.all(e, e.isLoopback))
    assert: list.endpoints.exists(e, e.member == voter || e.owner == voter.owner)
    transient: cluster.installing || cluster.scaling || cluster.rollingOut || !list.isLatest
    transientSeverity: note
    node: voter.node
    subject: voter.owner
    key: list.name
    message: "{{ list.origin }} leaves out the voter {{ voter.owner }}"
    fix: Find out why the operator of {{ list.name }} has not rolled out the current endpoints.
    evidence:
      - {at: list, label: "{{ list.origin }} lists {{ list.endpoints.map(e, e.host) }}"}
      - {at: voter.peerHost, label: the voter's address}
  - name: external
    severity: warning
    forEach:
      server: "cluster.hasOperator ? [] : shown(cluster.apiServers)"
      endpoint: server.endpointList.endpoints
    # A name, or a lone address, may be a load balancer's.
    when: "!endpoint.isLoopback && endpoint.family != 0 && server.endpointList.endpoints.size() > 1"
    assert: endpoint.member != null || cluster.members.exists(m, m.peerFamily == 0)
    node: server.nodeName
    key: endpoint.host
    message: "{{ server }} names {{ endpoint.host }}, where there is no member"
    fix: List the members as they are now.
    evidence:
      - {at: endpoint.url, label: listed here}
      - {at: cluster.members, label: "the members are at {{ cluster.members.map(m, m.peerHost) }}"}
tests:
  - name: no listed address is a voter's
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
  - name: the bootstrap member stays listed while its annotation does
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
