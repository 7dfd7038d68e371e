formatVersion: 2
id: endpoint-list-invalid
summary: etcd-endpoints is missing, is empty, or contains something other than plain IP addresses
severity: error
column: endpoints
why: >-
  The etcd operator and the API servers' operators build URLs from these values. If there is no value, or one is not an
  address, they stop updating their configuration. The etcd operator also cannot reach etcd, so it cannot repair the list.
fix: |
  Read the voters' addresses. Then make each value one IP address with no scheme, port or brackets, and use its member's ID as the key:

      oc exec -n openshift-etcd etcd-NODE -c etcdctl -- etcdctl member list -w table
      oc edit configmap etcd-endpoints -n openshift-etcd

  The operator takes over again once it can reach etcd.
explains: [endpoint-list-mismatch, upgrade-operator-unhealthy]
appliesTo: cluster.hasOperator
variables:
  list: cluster.endpointConfigMap
checks:
  - name: absent
    variables:
      # The ConfigMap was introduced in 4.5.
      isOlderRelease: cluster.version.matches(r'^4\.[0-4]\.')
    unless: cluster.installing
    assert: list != null || isOlderRelease
    subject: "'etcd-endpoints'"
    message: ConfigMap etcd-endpoints does not exist
    fix: Create it with each voter's address, and use the member IDs as keys.
    evidence:
      - {at: list, label: not among these ConfigMaps}
  - name: empty
    when: list != null
    unless: cluster.installing
    assert: "!list.endpoints.isEmpty()"
    subject: list.name
    message: ConfigMap etcd-endpoints has no entries
    fix: Add each voter's address, and use the member IDs as keys.
    evidence:
      - {at: list, label: empty}
  - name: not-an-address
    forEach:
      endpoint: "list == null ? [] : list.endpoints"
    variables:
      isAddress: endpoint.family != 0
      hasBrackets: endpoint.writtenHost.startsWith('[')
      hasSpaces: endpoint.writtenHost != endpoint.writtenHost.trim()
    assert: isAddress && !hasBrackets && !hasSpaces
    node: endpoint.owner
    message: etcd-endpoints contains '{{ endpoint.writtenHost }}', which is not a plain IP address
    fix: Make it one address, with no scheme, port or brackets.
    evidence:
      - {at: endpoint.writtenHost, label: not a plain IP address}
tests:
  - name: a value is a URL
    fixture: healthy
    edits: [{object: ConfigMap/etcd-endpoints, replace: 10.0.0.11, with: "https://10.0.0.11:2379"}]
    expect: [{subject: master-1, check: not-an-address}]
  - name: the data is gone
    fixture: healthy
    edits: [{object: ConfigMap/etcd-endpoints, patch: {data: null}}]
    expect: [{check: empty}]
  - name: the ConfigMap is gone
    fixture: healthy
    edits: [{object: ConfigMap/etcd-endpoints, remove: true}]
    expect: [{check: absent}]
  - name: 4.4 has no such ConfigMap
    fixture: healthy
    edits:
      - {object: ConfigMap/etcd-endpoints, remove: true}
      - {object: ClusterVersion/version, replace: 4.18.12, with: 4.4.12}
    expect: []
  - name: it has no data early in an installation
    fixture: healthy
    edits:
      - {object: ConfigMap/etcd-endpoints, patch: {data: null}}
      - {object: ClusterVersion/version, replace: Completed, with: Partial}
    expect: []
    status: not-applicable
  - name: IPv6 addresses have no brackets
    fixture: healthy-ipv6
    expect: []
