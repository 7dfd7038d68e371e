formatVersion: 2
id: log-startup-failed
summary: etcd refused its configuration at its last start
severity: error
why: >-
  etcd checks its flags, its keys and its membership before it serves, and exits at the first
  error. The kubelet then keeps restarting it with the same settings.
fix: |
  The finding quotes the setting that etcd refused.

  {{ cluster.advice.changeSetting }}
explains: [member-unhealthy, member-pod-not-ready, member-unstarted, revision-install-failed]
params:
  # Your own advice, as a list of `pattern`, `text` and `fix`. The first pattern that matches the logged text replaces
  # the catalogue's cause and fix.
  advice: []
signatures:
  refusal:
    - flag-shadows-variable
    - flag-unknown
    - flag-value-invalid
    - flags-invalid
    - key-mismatch-at-start
    - listen-address-missing
    - listen-port-in-use
    - initial-cluster-mismatch
    - url-invalid
    - file-unreadable
    - v2-store-not-empty
  variable: pod-variable-wrong
checks:
  - name: setting
    forEach:
      line: signatures.refusal
    variables:
      text:
        cases:
          - {when: line.group('detail').isEmpty(), value: line.text}
          - {value: line.group('detail')}
      unescaped: text.replace('\\"', '"')
      own: params.advice.filter(a, text.matches(a.pattern))
    assert: "!line.isOngoing"
    node: line.log.owner
    message:
      - when: "!own.isEmpty()"
        text: "{{ line.log.owner }} cannot start, because {{ own[0].text }}: {{ unescaped }}"
      - when: line.cause != null
        text: "{{ line.log.owner }} cannot start, because {{ line.cause }}: {{ unescaped }}"
      - text: "{{ line.log.owner }} cannot start, because a setting is refused: {{ unescaped }}"
    fix:
      - when: "!own.isEmpty()"
        text: "{{ own[0].fix }}"
      - when: line.fix != null
        text: "{{ line.fix }}"
      - text: Correct the setting.
    evidence:
      - {at: text, label: "{{ line.tally }}"}
  - name: variable
    forEach:
      line: signatures.variable
    unless: line.log.node.pod.isReady
    assert: "!line.isOngoing"
    node: line.log.owner
    message: "{{ line.log.owner }} cannot start, because its pod's variables do not match the node: {{ line.text }}"
    fix: Check that the node's address has not changed, and that its revision was written after it joined.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
tests:
  - name: a bare line
    files: {paste.txt: "flag provided but not defined: -enable-v2"}
    expect: [{message: "does not exist in this version: flag provided but not defined: -enable-v2"}]
  - name: zap's error field
    files: {etcd.log: '{"level":"warn","ts":"2025-06-02T09:27:00Z","caller":"etcdmain/etcd.go:75","msg":"failed to verify flags","error":"--heartbeat-interval must be >0 (set to 0ms)"}'}
    expect: [{message: "the timeouts do not fit: --heartbeat-interval must be >0 (set to 0ms)"}]
  - name: the address is gone
    files: {etcd.log: "2025-06-02 09:27:00.000000 C | etcdmain: listen tcp 10.0.0.12:2380: bind: cannot assign requested address"}
    expect: [{message: does not have}]
  - name: an init container
    fixture: missing-variables
    files:
      namespaces/openshift-etcd/pods/etcd-master-2/etcd-ensure-env-vars/etcd-ensure-env-vars/logs/current.log: "2025-06-02T09:27:00Z /bin/sh: line 3: NODE_master_2_ETCD_URL_HOST: not set"
    expect: [{subject: master-2, check: variable}]
  - name: the installer only quotes the script
    fixture: healthy
    files:
      namespaces/openshift-etcd/pods/installer-5-master-2/installer/installer/logs/current.log: "2025-06-02T09:27:00Z Expected node IP to be 10.0.0.12 got 10.0.0.66"
    expect: []
  - name: a later start succeeded
    files:
      etcd.log: |
        flag provided but not defined: -enable-v2
        2025-06-02 09:27:00.000000 I | embed: ready to serve client requests
    expect: []
  - name: a missing file, which etcd logs as a failed discovery
    files: {etcd.log: '{"level":"fatal","ts":"2025-06-02T09:27:00.000Z","caller":"etcdmain/etcd.go:271","msg":"discovery failed","error":"open /pki/peer.crt: no such file or directory"}'}
    expect: [{message: "cannot read a file: open /pki/peer.crt"}]
  - name: the file's name identifies the node if no node has the logged name
    fixture: kubeadm
    files:
      cp-2.log: |
        {"level":"info","ts":"2025-06-02T09:27:00.000Z","caller":"embed/etcd.go:303","msg":"starting an etcd server","etcd-version":"3.6.12","name":"cp2"}
        {"level":"fatal","ts":"2025-06-02T09:27:00.100Z","caller":"etcdmain/etcd.go:271","msg":"discovery failed","error":"couldn't find local name \"cp2\" in the initial cluster configuration"}
    expect: [{subject: cp-2, message: 'local name "cp2" in'}]
  - name: the refused URL stands after an escaped quote
    files: {etcd.log: '{"level":"fatal","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"discovery failed","error":"error setting up initial cluster: URL address does not have the form \"host:port\": http://10.0.0.1"}'}
    expect: [{message: '"host:port": http://10.0.0.1'}]
  - name: the error lists the other members
    files: {etcd.log: '{"level":"fatal","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"discovery failed","error":"error validating peerURLs {Members:[&{Attributes:{Name:cp-2 ClientURLs:[https://10.0.0.2:2379]}}]}: member count is unequal"}'}
    expect: [this member]
