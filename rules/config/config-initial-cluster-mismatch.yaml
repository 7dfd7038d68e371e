formatVersion: 2
id: config-initial-cluster-mismatch
summary: initial-cluster does not list this member under its own name and peer URL
severity: error
why: >-
  A member with no data refuses to start. A member that has data ignores the setting, so the mistake stays hidden
  until the member is restored or added again.
fix: |
  Make name and initial-advertise-peer-urls equal to this member's entry in initial-cluster. The lists of different nodes may differ.
  {{ cluster.advice.changeSetting }}
explains: [log-startup-failed, member-unhealthy, member-pod-not-ready, member-unstarted]
# The operator's pod computes the list when it starts.
unless: cluster.hasOperator
checks:
  - name: blocking
    forEach: &each
      instance: cluster.instances
    variables: &variables
      name: instance.setting('name')
      initialCluster: instance.setting('initial-cluster')
      peerUrls: instance.setting('initial-advertise-peer-urls')
      listed: instance.urlsIn('initial-cluster').filter(u, u.memberName == name)
      advertised: instance.urlsIn('initial-advertise-peer-urls')
      urlsMatch: sets.equivalent(listed.map(u, u.canonical), advertised.map(u, u.canonical))
      # A member that joins keeps the URL that it was added with. RKE2 and k3s advertise none.
      joinsWithoutUrl: instance.setting('initial-cluster-state') == 'existing' && advertised.all(u, u.isLocal)
      # etcd resolves host names before it compares them, and etcdlint cannot.
      usesHostNames: (listed + advertised).exists(u, u.hasHostName)
    when: initialCluster != null && name != null
    unless: instance.hasJoined
    assert: &isListed peerUrls != null && !listed.isEmpty() && (urlsMatch || joinsWithoutUrl || usesHostNames)
    node: instance.owner
    message: &message
      - when: listed.isEmpty()
        text: "{{ instance.owner }}'s initial-cluster has no entry named {{ name }}"
      - text: "{{ instance.owner }}'s initial-cluster lists it at a different URL from the one that it advertises"
    fix: Make name and initial-advertise-peer-urls match the member's entry in initial-cluster.
    evidence: &evidence
      - {when: listed.isEmpty(), at: initialCluster, label: "initial-cluster in {{ instance }}"}
      - {when: listed.isEmpty(), at: name, label: the member's name}
      - {when: "!listed.isEmpty()", at: "listed[0].text", label: "initial-cluster in {{ instance }}"}
      - {when: "!listed.isEmpty()", at: peerUrls, label: the advertised peer URL}
  - name: latent
    severity: warning
    forEach: *each
    variables: *variables
    when: initialCluster != null && name != null && instance.hasJoined
    assert: *isListed
    node: instance.owner
    message: *message
    fix: etcd ignores the setting while the member has data. Correct the entry before the member is restored or added again.
    evidence: *evidence
tests:
  - name: the member's name is not in the list
    files: {etcd.env: "ETCD_NAME=b\nETCD_INITIAL_ADVERTISE_PEER_URLS=https://10.0.0.2:2380\nETCD_INITIAL_CLUSTER=a=https://10.0.0.2:2380"}
    expect: [{subject: b, message: no entry named b, severity: error}]
  - name: the member's URL differs, but it is running
    files:
      paste.txt: |
        ETCD_NAME=a
        ETCD_INITIAL_ADVERTISE_PEER_URLS=https://10.0.0.1:2380
        ETCD_INITIAL_CLUSTER=a=https://10.0.0.9:2380
        1a, started, a, https://10.0.0.1:2380, https://10.0.0.1:2379, false
        https://10.0.0.1:2379 is healthy: successfully committed proposal: took = 9ms
    expect: [{subject: a, severity: warning}]
  - name: a paste leaves out the advertised peer URL
    files: {paste.txt: "ETCD_NAME=a\nETCD_INITIAL_CLUSTER_STATE=new\nETCD_INITIAL_CLUSTER=a=https://10.0.0.1:2380"}
    expect: []
    status: skipped
  - name: IPv6 in two spellings
    files: {etcd.env: "ETCD_NAME=a\nETCD_INITIAL_ADVERTISE_PEER_URLS=https://[fd00::1]:2380\nETCD_INITIAL_CLUSTER=b=https://[fd00::2]:2380,a=https://[FD00:0::1]:2380"}
    expect: []
  - name: a start that failed has left a database, and the member has never run
    fixture: kubeadm
    files:
      members.json: '{"header":{"cluster_id":1},"members":[{"ID":1,"name":"cp-1","peerURLs":["https://10.0.0.11:2380"]},{"ID":2,"peerURLs":["https://10.0.0.12:2380"]}]}'
      cp-2/var/lib/etcd/member/snap/db: ""
    edits: &renamed [{file: "cp-2/*/etcd.yaml", replace: "--name=cp-2", with: "--name=cp2"}]
    expect: [{check: blocking}]
  - name: on the node itself, a missing write-ahead log proves that the member has never run
    fixture: kubeadm
    files: {cp-2/var/lib/etcd/member/snap/db: "", cp-2/usr/: "", cp-2/proc/: ""}
    edits: *renamed
    expect: [{check: blocking}]
  - name: a copy of the files may have left out the write-ahead log
    fixture: kubeadm
    files: {cp-2/var/lib/etcd/member/snap/db: ""}
    edits: *renamed
    expect: [{check: latent}]
