formatVersion: 2
id: config-flag-unknown
summary: A flag or a variable does not exist in the running etcd version, or in the upgrade's target
severity: error
why: >-
  An unknown flag stops etcd. An unknown variable causes only a warning in the log, and its setting is lost.
  3.6 removed the v2 and proxy flags, and 3.7 removed every experimental flag.
fix: |
  Correct the spelling, or use the setting that replaces it; `etcd --help` of that version lists the settings. In 3.6, most experimental flags lost their prefix, and the boolean ones became --feature-gates.
  {{ cluster.advice.changeSetting }}
explains: [log-startup-failed, member-unhealthy, member-pod-not-ready]
params:
  # Kubernetes, OpenShift or etcd's own tools set these variables. They are not settings of etcd.
  otherVariables: '^ETCD_(PORT(_.*)?|SERVICE_.*|.*_SERVICE_(HOST|PORT.*)|.*_PORT(_\d+_TCP.*)?|IMAGE|STATIC_POD_.*|UNSUPPORTED_ARCH|CLIENT_DEBUG|VERIFY|DNS_NAME|WILDCARD_DNS_NAME|IPV4_ADDRESS|NODE_PEER_URL|ETCDCTL_.*)$'
  # kubeadm writes these flags itself, and replaces them when it upgrades etcd.
  kubeadmFlags: [experimental-initial-corrupt-check, experimental-watch-progress-notify-interval]
variables:
  nextVersion:
    cases:
      - {when: target.etcdVersion != null, value: target.etcdVersion}
      - {when: "!target.etcdMoves.isEmpty()", value: "present(target.etcdMoves)[0].to"}
      - {value: "null"}
  upgradesEtcd: target.isUpgrade && nextVersion != null
checks:
  - name: flag
    forEach: &each
      instance: cluster.instances
      option: instance.options
    when: option.isFlag
    assert: option.isRecognized
    node: instance.owner
    key: option.name
    message:
      - when: instance.version != ''
        text: "etcd on {{ instance.owner }} cannot start: {{ instance.version }} has no flag {{ option }}"
      - text: "etcd on {{ instance.owner }} cannot start: it has no flag {{ option }}"
    fix: Correct or remove {{ option }}.
    evidence: &evidence
      - {at: option, label: "in {{ instance }}"}
      - {at: instance.version, label: the etcd version}
  - name: argument
    forEach:
      instance: present(cluster.instances).filter(i, !i.strayArguments.isEmpty())
    variables:
      word: instance.strayArguments[0]
    assert: "false"
    node: instance.owner
    message: "etcd on {{ instance.owner }} cannot start: its argument '{{ word.trim() }}' is not a flag"
    fix:
      - when: word.trim().startsWith('#')
        text: Remove the comment. A backslash continues a line only if it is the last character, so the flags after this line are lost.
      - text: Remove it, or put it in quotes together with the value that it belongs to.
    evidence:
      - {at: word, label: "in {{ instance }}"}
  - name: variable
    severity: warning
    forEach: *each
    when: "!option.isFlag"
    unless:
      - option.written.matches(params.otherVariables)
      # Kubespray writes this on every member. It only turns off a mode that 3.6 removed.
      - option.name == 'proxy' && instance.environment['ETCD_PROXY'] == 'off'
    assert: option.isRecognized
    node: instance.owner
    key: option.name
    message:
      - when: instance.version != ''
        text: "etcd on {{ instance.owner }} ignores {{ option }}: {{ instance.version }} has no such setting"
      - text: "etcd on {{ instance.owner }} ignores {{ option }}: it has no such setting"
    fix: Correct or remove {{ option }}.
    evidence: *evidence
  - name: target
    forEach: *each
    variables:
      isReplacedByKubeadm: target.bundledEtcdVersion != null && option.name in params.kubeadmFlags
    when: upgradesEtcd && option.isFlag && !isReplacedByKubeadm
    # The operator writes the next version's settings itself.
    unless: cluster.hasOperator
    assert: option.existsIn(nextVersion)
    node: instance.owner
    key: option.name
    message: "etcd on {{ instance.owner }} will not start after the upgrade: {{ nextVersion }} has no flag {{ option }}"
    fix: Replace or remove {{ option }} as part of the upgrade.
    evidence:
      - {at: option, label: "in {{ instance }}"}
  - name: target-variable
    severity: warning
    forEach: *each
    when: upgradesEtcd && !option.isFlag && option.existsAnywhere
    unless:
      - cluster.hasOperator
      - option.name == 'proxy' && instance.environment['ETCD_PROXY'] == 'off'
    assert: option.existsIn(nextVersion)
    node: instance.owner
    key: option.name
    message: "etcd on {{ instance.owner }} will ignore {{ option }} after the upgrade: {{ nextVersion }} has no such setting"
    fix: Replace or remove {{ option }} as part of the upgrade.
    evidence:
      - {at: option, label: "in {{ instance }}"}
tests:
  - name: a flag of 3.6 on 3.5
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, replace: "exec etcd", with: "exec etcd --feature-gates=A=true"}]
    expect: [{subject: master-1, check: flag}]
  - name: a misspelt variable, with an unknown version
    files: {etcd.env: ETCD_QUOTA_BACKEND_BYTE=8589934592}
    expect: [{check: variable, severity: warning}]
  - name: a flag that came in a later patch release
    files:
      etcd.yaml: {kind: Pod, metadata: {name: etcd, namespace: kube-system}, spec: {containers: [{name: etcd, image: "etcd:3.4.23-0", command: [etcd, --tls-min-version=TLS1.2]}]}}
    expect: [{message: 3.4.23 has no flag}]
  - name: the next version removes the flag
    files:
      etcd.yaml: {kind: Pod, metadata: {name: etcd, namespace: kube-system}, spec: {containers: [{name: etcd, image: "etcd:3.5.21-0", command: [etcd, --enable-v2=false]}]}}
    target: {etcdVersion: 3.6.5}
    expect: [{check: target}]
  - name: OpenShift's own flags, and Kubernetes' service links
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, replace: "exec etcd", with: "export ETCD_PORT_2379_TCP=x ETCD_IMAGE=y\nexec etcd --experimental-max-learners=3"}]
    expect: []
  - name: the next revision has a new etcd image, whose digest gives no version
    fixture: healthy
    edits:
      - {object: ConfigMap/etcd-pod, replace: "exec etcd", with: "exec etcd --feature-gates=A=true"}
      - {object: ConfigMap/etcd-pod, replace: "etcd:3.5.32", with: "etcd@sha256:00"}
    expect: []
    status: skipped
  - name: a version whose flags are not known
    files:
      etcd.yaml: {kind: Pod, metadata: {name: etcd, namespace: kube-system}, spec: {containers: [{name: etcd, image: "etcd:3.0.17", command: [etcd, --gone=1]}]}}
    expect: []
    status: skipped
  - name: the etcd that kubeadm installs next lacks a flag and a variable
    files: &bundled
      etcd.yaml:
        kind: Pod
        metadata: {name: etcd, namespace: kube-system}
        spec:
          containers:
            - name: etcd
              image: etcd:3.5.26-0
              command: [etcd, --name=a, --peer-cert-file=/etc/kubernetes/pki/etcd/peer.crt, --enable-v2]
              env: [{name: ETCD_PROXY_DIAL_TIMEOUT, value: "1000"}]
    target: {version: 1.34.2}
    expect: [{check: target, message: 3.6 has no flag --enable-v2}, {check: target-variable, message: ETCD_PROXY}]
  - name: the etcd of the Kubernetes release before that still has both
    files: *bundled
    target: {version: 1.33.2}
    expect: []
  - name: a comment after a backslash
    files:
      etcd.service: |
        [Service]
        ExecStart=/usr/bin/etcd --name a \ #first
          --data-dir /var/lib/etcd
    expect: [{check: argument, fix: Remove the comment}]
  - name: Kubespray turns off the proxy mode that 3.6 does not have
    fixture: kubeadm
    edits: [{file: "cp-1/*/etcd.yaml", replace: "    image:", with: "    env: [{name: ETCD_PROXY, value: 'off'}]\n    image:"}]
    expect: []
