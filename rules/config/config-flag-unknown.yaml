formatVersion: 1
id: config-flag-unknown
summary: A flag or a variable does not exist in the etcd version that runs, or in the next
severity: error
why: >-
  An unknown flag stops etcd. An unknown variable only draws a warning, so its setting is silently lost. 3.6
  removed the v2 and proxy flags, and 3.7 every experimental one.
fix: |
  Correct the spelling, or use the setting's successor; `etcd --help` of that version lists them. Most experimental flags lost their prefix in 3.6, and the switches among them became --feature-gates.
explains: [log-startup-failed, member-unhealthy, member-pod-not-ready]
params:
  # Variables that Kubernetes, OpenShift or etcd's own tools set, and that are no settings.
  otherVariables: '^ETCD_(PORT(_.*)?|SERVICE_.*|.*_SERVICE_(HOST|PORT.*)|.*_PORT(_\d+_TCP.*)?|IMAGE|STATIC_POD_.*|UNSUPPORTED_ARCH|CLIENT_DEBUG|VERIFY|DNS_NAME|WILDCARD_DNS_NAME|IPV4_ADDRESS|NODE_PEER_URL|ETCDCTL_.*)$'
  # Those that kubeadm writes itself, and so replaces when it upgrades etcd.
  kubeadmFlags: [experimental-initial-corrupt-check, experimental-watch-progress-notify-interval]
variables:
  next: "target.etcdVersion != null ? target.etcdVersion : shown(target.etcdMoves).size() > 0 ? shown(target.etcdMoves)[0].to : null"
  # OpenShift's operator writes the next version's settings itself.
  isMoving: target.isUpgrade && next != null && !shown(cluster.hasOperator)
checks:
  - name: flag
    forEach:
      instance: cluster.instances
      option: instance.options
    when: option.isFlag
    assert: &exists "shown(instance.version != '') ? option.existsIn(instance.version) : option.existsAnywhere && option.existsIn(instance.version)"
    node: instance.owner
    key: option.name
    message: "etcd on {{ instance.owner }} cannot start: {{ shown(instance.version != '') ? instance.version : 'it' }} has no flag {{ option }}"
    fix: Correct or remove {{ option }}.
    evidence:
      - {at: option, label: "in {{ instance }}"}
      - {at: instance.version, label: the version}
  - name: variable
    severity: warning
    forEach:
      instance: cluster.instances
      option: instance.options
    when: "!option.isFlag && !option.written.matches(params.otherVariables)"
    assert: *exists
    node: instance.owner
    key: option.name
    message: "etcd on {{ instance.owner }} ignores {{ option }}: {{ shown(instance.version != '') ? instance.version : 'it' }} has no such setting"
    fix: Correct or remove {{ option }}.
    evidence:
      - {at: option, label: "in {{ instance }}"}
      - {at: instance.version, label: the version}
  - name: target
    forEach:
      instance: cluster.instances
      option: instance.options
    when: isMoving && option.isFlag && !(target.bundledEtcdVersion != null && option.name in params.kubeadmFlags)
    assert: option.existsIn(next)
    node: instance.owner
    key: option.name
    message: "etcd on {{ instance.owner }} will not start after the upgrade: {{ next }} has no flag {{ option }}"
    fix: Replace or remove {{ option }} with the upgrade.
    evidence:
      - {at: option, label: "in {{ instance }}"}
  - name: target-variable
    severity: warning
    forEach:
      instance: cluster.instances
      option: instance.options
    when: isMoving && !option.isFlag && option.existsAnywhere
    assert: option.existsIn(next)
    node: instance.owner
    key: option.name
    message: "etcd on {{ instance.owner }} will ignore {{ option }} after the upgrade: {{ next }} has no such setting"
    fix: Replace or remove {{ option }} with the upgrade.
    evidence:
      - {at: option, label: "in {{ instance }}"}
tests:
  - name: a flag of 3.6 on 3.5
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, replace: "exec etcd", with: "exec etcd --feature-gates=A=true"}]
    expect: [{subject: master-1, check: flag}]
  - name: a misspelt variable, with no version to go by
    files: {etcd.env: ETCD_QUOTA_BACKEND_BYTE=8589934592}
    expect: [{check: variable, severity: warning}]
  - name: a flag that came in a later patch release
    files:
      etcd.yaml: {kind: Pod, metadata: {name: etcd, namespace: kube-system}, spec: {containers: [{name: etcd, image: "etcd:3.4.23-0", command: [etcd, --tls-min-version=TLS1.2]}]}}
    expect: [{message: 3.4.23 has no flag}]
  - name: the next version drops it
    files:
      etcd.yaml: {kind: Pod, metadata: {name: etcd, namespace: kube-system}, spec: {containers: [{name: etcd, image: "etcd:3.5.21-0", command: [etcd, --enable-v2=false]}]}}
    target: {etcdVersion: 3.6.5}
    expect: [{check: target}]
  - name: OpenShift's own flags, and Kubernetes' service links
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, replace: "exec etcd", with: "export ETCD_PORT_2379_TCP=x ETCD_IMAGE=y\nexec etcd --experimental-max-learners=3"}]
    expect: []
  - name: the next revision brings the next etcd, whose digest tells nothing
    fixture: healthy
    edits:
      - {object: ConfigMap/etcd-pod, replace: "exec etcd", with: "exec etcd --feature-gates=A=true"}
      - {object: ConfigMap/etcd-pod, replace: "etcd:3.5.32", with: "etcd@sha256:00"}
    expect: []
    status: skipped
  - name: a version with no table
    files:
      etcd.yaml: {kind: Pod, metadata: {name: etcd, namespace: kube-system}, spec: {containers: [{name: etcd, image: "etcd:3.0.17", command: [etcd, --gone=1]}]}}
    expect: []
    status: skipped
  - name: the etcd that kubeadm brings has lost a flag and a variable
    files: &bundled
      etcd.yaml:
        kind: Pod
        metadata: {name: etcd, namespace: kube-system}
        spec:
          containers:
            - name: etcd
              image: etcd:3.5.26-0
              command: [etcd, --name=a, --peer-cert-file=/etc/kubernetes/pki/etcd/peer.crt, --enable-v2]
              env: [{name: ETCD_PROXY, value: "off"}]
    target: {version: 1.34.2}
    expect: [{check: target, message: 3.6 has no flag --enable-v2}, {check: target-variable, message: ETCD_PROXY}]
  - name: the release before it keeps them
    files: *bundled
    target: {version: 1.33.2}
    expect: []
