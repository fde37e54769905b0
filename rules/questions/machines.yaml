# Questions that compare the machines of a pool.

- id: where-jobs-fail
  ask: Do the same jobs go wrong on every machine?
  why: A job that does well on one machine and not on another points at the machine.
  how: >-
    Open the jobs' event log, the file that "log =" names. For ten jobs or more, note the machine after "Job executing on host"
    and how the job ended there.
  role: submit
  symptoms: [jobs-fail, jobs-restart, jobs-held]
  choices:
    - id: few
      label: Nearly all go wrong on one machine or a few, with no message that says why, and they do well on the others
      confirms: [host.fails-jobs]
    - {id: other, label: "They go wrong on any machine, a message says why, or there are too few to tell"}

- id: master-stopped
  ask: How does the MasterLog of the missing machine end?
  why: HTCondor notes when it is asked to stop. A crash or a power cut leaves no such line.
  how: Read the last ten lines. If no machine is missing and no job starts, read those of the central manager.
  symptoms: [jobs-idle, machines-missing]
  choices:
    - id: stopped
      label: >-
        The master, STARTD or NEGOTIATOR ends with status 0, after no error, and nobody has tried to start it since
      confirms: [daemon.stopped]
    - {id: other, label: It ends in another way}
