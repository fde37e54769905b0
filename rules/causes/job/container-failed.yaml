format: 2
id: job.container-failed
title: The job's container does not start
headline: The container of {jobs|a job} does not start
explanation: >-
  The job is to run in a container, and the execute machine could not start it. The image's name may be wrong, the image
  may be private or out of reach, or Docker, Apptainer or Singularity does not work on that machine.
symptoms: [jobs-held, jobs-restart, jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/env-of-job.html
tell_apart: Start the same image by hand on the execute machine.
ask_for: [starter, submit]

about: job
blame: worker
evidence:
  - states: {event: hold.container, unless: &program {text: {matches: 'exec: .*(permission denied|not found|no such file)|exec user process|exec format'}}}
    says: "The container could not be started: {reason|see this line}"
  - fair: {event: hold.container, where: *program}
    says: The container did not start the job's program.
  - strong: {is: job.hold-code-alone, where: {hold_code: [35, 45, 1021]}}
    says: Code {hold_code} means that the container failed.
  - fair: container.docker-unusable
    unless: [{is: machine.got-a-job, after: 30d}]
    headline: HTCondor on {subject|the execute machine} cannot use Docker
    says: 'HTCondor on {host|the execute machine} cannot use Docker: {reason}.'

produces: [job-held, job-lost, job-evicted, job-ends-early, program-not-started]
explains: [probe.no-singularity, job.disconnected, job.reconnect-failed, job.not-found, shadow.starter-lost,
           shadow.starter-gone, shadow.reconnect-failed, socket.read-failed, socket.closed]

fixes:
  - title: Wait until the registry allows downloads again
    number: 5
    when: {where: {text: {matches: 'toomanyrequests|pull rate limit'}}}
    who: owner
    role: submit
    steps: ["The registry limits how often images are fetched. Wait some hours, or keep the image in another registry.", {use: release-job}]
  - title: Use an image of an older Linux
    number: 6
    when: {where: {text: {contains: kernel too old}}}
    who: owner
    role: submit
    steps: ["The image needs a newer kernel than the machine has. Build it on an older base, or require a newer OpSysMajorVer."]
  - title: Correct the image's name
    number: 2
    when: {where: {text: {matches: '(?i)manifest|not found|find image|pull|invalid (image|ref)|no such file|open image|access the|Unable to handle'}}}
    who: owner
    role: submit
    steps:
      - Check the name and tag of {image|the image} in the submit file. It must be public, or the job must bring a login for it.
      - An image file must be sent with the job, or lie at a path that the execute machines see. Then submit again.
  - title: Build the image for the pool's processors
    number: 3
    when: {where: {text: {matches: 'Architecture|matching manifest'}}}
    who: owner
    role: submit
    steps: ['An image that was built on an ARM computer, such as a newer Mac, needs "--platform linux/amd64" for most pools.']
  - title: Run the job on another machine
    number: 4
    when: {where: {text: {matches: '(?i)test failed|unknown (group|user)|namespace|daemon|runtime|toomanyrequests|mount'}}}
    who: owner
    role: submit
    steps:
      - The reason may lie with that one machine, such as a user or group that it does not know. Send the reason to its admin.
      - {use: release-job}
  - title: Check the image and the container program
    role: execute
    steps:
      - text: For Docker, fetch the image by hand. The condor account must be allowed to use Docker.
        command: docker pull {image|IMAGE}
      - text: For Apptainer or Singularity, see which program HTCondor calls. Install it, or correct the setting.
        command: condor_config_val -v SINGULARITY
      - If the image is not found, correct its name and tag in the submit file, and submit again.
  - title: Keep the job off machines that cannot run containers
    who: owner
    role: submit
    steps:
      - text: See which machines can. Then add HasSingularity or HasDocker to the job's requirements.
        command: condor_status -af Machine HasDocker HasSingularity
        version: ">= 7.9.0"

healed:
  says: The job starts in its container and runs to its end.
  seen: [job.got-to-its-end, job.resubmitted]
  quiet: 1h

tests:
  fires:
    - {name: a wrong image, confidence: certain, files: {pasted.txt: "Error from slot1@node2: Cannot pull image fit:v9"}}
    - name: no Singularity
      files: {node2/StarterLog.slot1: "03/04/24 10:00:01 (pid:88) Singularity enabled but setup failed; failing job."}
    - name: the condor account may not use Docker
      headline: HTCondor on node2 cannot use Docker
      confidence: possible
      files:
        node2/StarterLog: >-
          03/04/24 10:00:01 '/usr/bin/docker info' did not exit successfully (code 256); the first line of output was 'permission
          denied'.
    - name: the job is released and runs to its end
      ongoing: false
      files:
        fit.log: |
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.
              Error running docker job: OCI runtime create failed
          ...
          013 (041.000.000) 2024-05-06 14:10:00 Job was released.
          ...
          005 (041.000.000) 2024-05-06 14:20:00 Job terminated.
              (1) Normal termination (return value 0)
          ...
  near_misses:
    - name: the program in the container may not be run
      confidence: possible
      files: {pasted.txt: 'Error running docker job: OCI runtime create failed: exec: "./solve": permission denied'}
    - name: only the probe at start-up fails
      files:
        node2/StarterLog: >-
          03/04/24 10:00:01 (pid:88) '/usr/bin/singularity --version' did not exit successfully (code 1); the first line of output
          was ''.
    - name: the machine has no Docker, and runs other jobs
      files:
        node2/StartLog: >
          05/06/24 14:00:00 '/usr/bin/docker info' did not exit successfully (code 256); the first line of output was 'permission
          denied'.

          05/06/24 14:30:00 slot1: Got activate_claim request from shadow (10.1.0.4)
