formatVersion: 1
id: endpoint-list-invalid
summary: etcd-endpoints is missing, empty, or holds something other than bare IP addresses
severity: error
column: endpoints
why: >-
  The operator and the API servers' operators build URLs from these values. With none, or with one that is
  not an address, they stop updating their configuration, and the etcd operator loses the way to reach
  etcd that it would need to repair the list.
fix: |
  Read the voters' addresses, then make each value one bare address, with no scheme, port or brackets, under its member's ID:

      oc exec -n openshift-etcd etcd-NODE -c etcdctl -- etcdctl member list -w table
      oc edit configmap etcd-endpoints -n openshift-etcd

  The operator takes over again once it can reach etcd.
explains: [endpoint-list-mismatch, upgrade-operator-unhealthy]
appliesTo: cluster.hasOperator
variables:
  list: cluster.endpointConfigMap
checks:
  - name: absent
    when: "!cluster.installing"
    # The ConfigMap came with 4.5.
    assert: list != null || cluster.version.matches(r'^4\.[0-4]\.')
    subject: "'etcd-endpoints'"
    message: ConfigMap etcd-endpoints does not exist
    fix: Create it with each voter's address under its member ID.
    evidence:
      - {at: list, label: not in this list}
  - name: empty
    when: list != null && !cluster.installing
    assert: list.endpoints.size() > 0
    subject: list.name
    message: ConfigMap etcd-endpoints has no entries
    fix: Put each voter's address in it, under its member ID.
    evidence:
      - {at: list, label: empty}
  - name: not-an-address
    forEach:
      endpoint: "list == null ? [] : list.endpoints"
    assert: endpoint.family != 0 && !endpoint.writtenHost.startsWith('[') && endpoint.writtenHost == endpoint.writtenHost.trim()
    node: endpoint.owner
    message: etcd-endpoints holds '{{ endpoint.writtenHost }}', which is not a bare IP address
    fix: Make it one address, with no scheme, port or brackets.
    evidence:
      - {at: endpoint.writtenHost, label: not a bare address}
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
  - name: IPv6 addresses are bare
    fixture: healthy-ipv6
    expect: []
