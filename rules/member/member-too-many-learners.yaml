formatVersion: 1
id: member-too-many-learners
summary: There are more learners than etcd's limit
severity: error
why: >-
  etcd allows one learner, unless max-learners says more. At the limit no member can be added, and from 3.6
  a member that starts with more learners than its limit refuses to run.
fix: |
  Promote the learners that have caught up, and remove those that are not coming:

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
      stated: "instance.number('max-learners') != null ? instance.number('max-learners') : instance.number('experimental-max-learners')"
      limit: "stated != null ? stated : 1"
    assert: learners.size() <= 1 || learners.size() <= limit
    message: "there are {{ learners.size() }} learners, and the limit is {{ limit }}"
    fix: Promote or remove learners until they are within the limit.
    evidence:
      - {forEach: {learner: learners}, at: learner.isLearner, label: "{{ learner.owner }}"}
      - {at: stated, label: "the limit in {{ instance }}"}
tests:
  - name: two, with the default limit
    fixture: learner-endpoint
    edits: [{file: etcd_info/member_list.json, replace: '"name":"master-1"', with: '"name":"master-1","isLearner":true'}]
    expect: [{message: the limit is 1}]
  - name: two, with OpenShift's limit
    fixture: learner-endpoint
    edits:
      - {file: etcd_info/member_list.json, replace: '"name":"master-1"', with: '"name":"master-1","isLearner":true'}
      - {object: "*", replace: "exec etcd", with: "exec etcd --experimental-max-learners=3"}
    expect: []
