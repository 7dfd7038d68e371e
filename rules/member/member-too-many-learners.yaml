formatVersion: 2
id: member-too-many-learners
summary: There are more learners than etcd's limit
severity: error
why: >-
  etcd allows one learner, unless max-learners sets a higher limit. At the limit, no member can be added. From 3.6,
  a member refuses to start if the cluster has more learners than its limit.
fix: |
  Promote the learners that have caught up, and remove those that will never start:

      ETCDCTL_ENDPOINTS=https://VOTER:2379 etcdctl member promote ID
      etcdctl member remove ID
explains: [log-startup-failed]
variables:
  learners: cluster.members.filter(m, m.isLearner)
checks:
  - name: limit
    forEach:
      instance: cluster.instances
    variables:
      stable: instance.number('max-learners')
      configured: "stable != null ? stable : instance.number('experimental-max-learners')"
      limit: "configured != null ? configured : 1"
    assert: learners.size() <= 1 || learners.size() <= limit
    message: "there are {{ learners.size() }} learners, and the limit is {{ limit }}"
    fix: Promote or remove learners until they are within the limit.
    evidence:
      - {forEach: {learner: learners}, at: learner.isLearner, label: "{{ learner.owner }} is a learner"}
      - {at: configured, label: "the limit in {{ instance }}"}
tests:
  - name: two learners, with the default limit
    fixture: learner-endpoint
    edits: [{file: etcd_info/member_list.json, replace: '"name":"master-1"', with: '"name":"master-1","isLearner":true'}]
    expect: [{message: the limit is 1}]
  - name: two learners, with OpenShift's limit
    fixture: learner-endpoint
    edits:
      - {file: etcd_info/member_list.json, replace: '"name":"master-1"', with: '"name":"master-1","isLearner":true'}
      - {object: "*", replace: "exec etcd", with: "exec etcd --experimental-max-learners=3"}
    expect: []
