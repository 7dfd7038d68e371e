formatVersion: 1
id: member-data-dir-mismatch
summary: A started member has lost its data, or a machine that is no member still has some
severity: error
why: >-
  OpenShift's etcd pod compares its data directory with the member list before it starts. If the member has
  started before and the data is gone, or the data is there and the member is not, it waits for ever.
fix: |
  Check that the other members are healthy, and take a backup.
  If the data is gone, remove the member, so that the operator adds it anew:

      etcdctl member remove ID

  If the member is gone, move /var/lib/etcd/member away on that node.
explains: [member-unhealthy, member-pod-not-ready, member-node-mismatch]
signatures:
  stuck:
    pattern:
      - 'dataDir has been (?P<lost>destroyed) and must be removed from the cluster'
      - 'not found in member list but dataDir exists'
    containers: [etcd]
checks:
  - name: log
    forEach:
      line: signatures.stuck
    variables:
      node: line.log.node
      isLost: line.group('lost') != ''
    assert: "!line.isCurrent || line.hasStartedSince || shown(node != null && node.pod != null && node.pod.isReady)"
    transient: cluster.installing
    transientSeverity: note
    node: line.log.owner
    message: "{{ line.log.owner }} cannot start: {{ isLost ? 'it is a started member, but its data is gone' : 'it has data, but is not in the member list' }}"
    fix: "{{ isLost ? 'Remove the member, so that it is added anew.' : 'If its address has not changed, move its data directory away, so that it is added anew.' }}"
    evidence:
      - {at: line, label: "{{ line.tally }}"}
tests:
  - name: the data is gone
    files:
      namespaces/openshift-etcd/pods/etcd-a/etcd/etcd/logs/current.log: |
        2025-06-02T09:20:00Z member "https://10.0.0.1:2380" dataDir has been destroyed and must be removed from the cluster
    expect: [{subject: a, message: its data is gone}]
  - name: it started later
    files:
      namespaces/openshift-etcd/pods/etcd-a/etcd/etcd/logs/current.log: |
        2025-06-02T09:20:00Z member "https://10.0.0.1:2380" not found in member list but dataDir exists
        2025-06-02T09:21:00Z {"level":"info","msg":"ready to serve client requests"}
    expect: []
  - name: a new member waits to be added
    files:
      namespaces/openshift-etcd/pods/etcd-a/etcd/etcd/logs/current.log: |
        2025-06-02T09:20:00Z member "https://10.0.0.1:2380" not found in member list, check operator logs for possible scaling problems
    expect: []
