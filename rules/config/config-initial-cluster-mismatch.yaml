formatVersion: 1
id: config-initial-cluster-mismatch
summary: initial-cluster does not list this member under its own name and peer URL
severity: error
why: >-
  A member with no data refuses to start. One that has data ignores the setting, so the slip lies hidden
  until the day that the member is restored or added again.
fix: |
  Make name and initial-advertise-peer-urls equal this member's entry in initial-cluster. The lists of different nodes may differ.
explains: [log-startup-failed, member-unhealthy, member-pod-not-ready, member-unstarted]
# OpenShift's pod works the list out as it starts.
appliesTo: "!shown(cluster.hasOperator)"
checks:
  - name: blocking
    forEach: &each
      instance: cluster.instances
    variables: &variables
      name: instance.setting('name')
      listed: shown(instance.urls).filter(u, u.setting == 'initial-cluster' && u.memberName == name)
      advertised: shown(instance.urls).filter(u, u.setting == 'initial-advertise-peer-urls')
      # A member that joins is known by the URL that it was added with. RKE2 and k3s give no other.
      joinsUnadvertised: instance.setting('initial-cluster-state') == 'existing' && advertised.all(u, u.isLocal)
      # Names are resolved before they are compared, which cannot be done here.
      agree: >-
        instance.setting('initial-advertise-peer-urls') != null && listed.size() > 0 &&
        (sets.equivalent(listed.map(u, u.canonical), advertised.map(u, u.canonical)) ||
        joinsUnadvertised || (listed + advertised).exists(u, !isIP(u.host) && !u.isLocal && !u.host.startsWith('x-ip')))
      isRunning: >-
        shown(instance.node != null && instance.node.pod != null && instance.node.pod.isReady) ||
        (shown(instance.node != null && instance.node.files.data.hasData) && !shown(!instance.node.files.data.hasLog) &&
        !shown(instance.node.member != null && !instance.node.member.isStarted)) ||
        shown(instance.node != null && instance.node.member != null && instance.node.member.isHealthy)
    when: instance.setting('initial-cluster') != null && name != null && !isRunning
    assert: agree
    node: instance.owner
    message: &message "{{ instance.owner }}'s initial-cluster {{ listed.size() == 0 ? 'has no entry named ' + name : 'lists it at another URL than it advertises' }}"
    fix: Make the name, the advertised peer URL and the entry agree.
    evidence: &evidence
      - {at: "listed.size() == 0 ? instance.setting('initial-cluster') : listed[0].text", label: "initial-cluster in {{ instance }}"}
      - {at: "listed.size() == 0 ? name : instance.setting('initial-advertise-peer-urls')", label: what it says of itself}
  - name: latent
    severity: warning
    forEach: *each
    variables: *variables
    when: instance.setting('initial-cluster') != null && name != null && isRunning
    assert: agree
    node: instance.owner
    message: *message
    fix: It runs on its data for now; correct the entry before it is ever restored.
    evidence: *evidence
tests:
  - name: its name is not there
    files: {etcd.env: "ETCD_NAME=b\nETCD_INITIAL_ADVERTISE_PEER_URLS=https://10.0.0.2:2380\nETCD_INITIAL_CLUSTER=a=https://10.0.0.2:2380"}
    expect: [{subject: b, message: no entry named b, severity: error}]
  - name: its URL differs, but it runs
    files:
      paste.txt: |
        ETCD_NAME=a
        ETCD_INITIAL_ADVERTISE_PEER_URLS=https://10.0.0.1:2380
        ETCD_INITIAL_CLUSTER=a=https://10.0.0.9:2380
        1a, started, a, https://10.0.0.1:2380, https://10.0.0.1:2379, false
        https://10.0.0.1:2379 is healthy: successfully committed proposal: took = 9ms
    expect: [{subject: a, severity: warning}]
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
  - name: on the machine itself, the missing log shows that
    fixture: kubeadm
    files: {cp-2/var/lib/etcd/member/snap/db: "", cp-2/usr/: "", cp-2/proc/: ""}
    edits: *renamed
    expect: [{check: blocking}]
  - name: a copy may have left the log out
    fixture: kubeadm
    files: {cp-2/var/lib/etcd/member/snap/db: ""}
    edits: *renamed
    expect: [{check: latent}]
