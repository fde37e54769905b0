# Bugs that make ordinary advice harmful. A fix names one in `when: {bug: ID}` or `when: {without_bug: ID}`.
#   releases  every release that has it
#   warning   for a fix or an edit that is safe only without the bug, where the release is not known
format: 1

bugs:
  # A full IPv4 address gets a mask of no bits (HTCONDOR-2805). Host names are turned into such addresses.
  host-lists:
    releases: [23.9.6, 23.10.1, 23.10.2, 23.10.18, 24.0.1, 24.0.2, 24.1.1, 24.2.1, 24.2.2]
    fixed_in: 23.10.19, 24.0.3 and 24.3.0
    warning: >-
      Run condor_version there first. In HTCondor 23.9.6 to 23.10.18, 24.0.1, 24.0.2 and 24.1.1 to 24.2.2, one full
      address or plain host name in an ALLOW or DENY list stands for every machine. Upgrade those before you do this.
