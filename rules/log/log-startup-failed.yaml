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
  # The first pattern that matches the logged text gives the advice.
  advice:
    - {pattern: shadowed, text: a setting is both a flag and a variable, fix: Remove one of the two.}
    - {pattern: not defined, text: a flag does not exist in this version, fix: Correct or remove the flag.}
    - {pattern: election-timeout|heartbeat-interval, text: the timeouts do not fit, fix: Make the election timeout at least five times the heartbeat and at most 50000.}
    - {pattern: private key, text: a key does not match its certificate, fix: Check both the peer key and the serving key. etcd does not say which one is wrong.}
    - {pattern: cannot assign, text: it is told to listen on an address that the machine does not have, fix: "Give the node its address back, or correct the listen URLs."}
    - {pattern: already in use, text: its port is taken, fix: "Stop the process that uses the port, which is often an older etcd."}
    - {pattern: initial.cluster|member count|existing member|unmatched member|PeerURLs, text: initial-cluster does not fit, fix: "List exactly the cluster's members in it, including this member's own name and peer URL."}
    - {pattern: URL, text: a URL is not valid, fix: "Write it as scheme://host:port, with an IPv6 host in brackets."}
    - {pattern: no such file|permission denied, text: it cannot read a file, fix: Put the file in place or correct its path.}
    - {pattern: v2store, text: the v2 store holds data that this version refuses, fix: Go back to the previous version and remove the custom v2 keys.}
    - {pattern: "", text: a setting is refused, fix: Correct the setting.}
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
      advice: params.advice.filter(a, text.matches(a.pattern))[0]
    assert: "!line.isOngoing"
    node: line.log.owner
    message: "{{ line.log.owner }} cannot start, as {{ advice.text }}: {{ unescaped }}"
    fix: "{{ advice.fix }}"
    evidence:
      - {at: text, label: "{{ line.tally }}"}
  - name: variable
    forEach:
      line: signatures.variable
    unless: line.log.node.pod.isReady
    assert: "!line.isOngoing"
    node: line.log.owner
    message: "{{ line.log.owner }} cannot start, as its pod's variables do not match the node: {{ line.text }}"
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
