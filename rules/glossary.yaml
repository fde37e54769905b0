# Words that the explanations use and a newcomer may not know.

- term: ClassAd
  also: [ClassAds]
  meaning: >-
    A list of names and values that describes a job, a slot or a daemon. HTCondor matches jobs with slots by comparing
    them.

- term: schedd
  also: [schedds, condor_schedd]
  meaning: The daemon that keeps the job queue on a submit host.

- term: shadow
  also: [shadows, condor_shadow]
  meaning: The process on the submit host that looks after one running job and serves its files.

- term: startd
  also: [startds, condor_startd]
  meaning: The daemon that offers a computer's slots to the pool and decides when jobs may run there.

- term: starter
  also: [starters, condor_starter]
  meaning: The process on the execute host that launches one job and watches it.

- term: collector
  also: [collectors, condor_collector]
  meaning: >-
    The daemon on the central manager that keeps the list of all slots and daemons. condor_status shows that list.

- term: negotiator
  also: [condor_negotiator]
  meaning: The daemon on the central manager that decides which job gets which slot.

- term: master
  also: [condor_master]
  meaning: >-
    The daemon that starts HTCondor's other daemons on a host and restarts them when they end. On Windows it is the
    condor service.

- term: credd
  also: [condor_credd]
  meaning: >-
    The daemon that keeps users' passwords or other credentials, so that their jobs can run under their own accounts.

- term: procd
  also: [condor_procd]
  meaning: The helper that keeps track of all the processes that each job starts.

- term: kbdd
  also: [condor_kbdd]
  meaning: The helper that tells the startd when someone uses the keyboard or mouse.

- term: shared port
  also: [condor_shared_port]
  meaning: >-
    The daemon that takes all of a host's HTCondor connections on one port, usually 9618, and passes each to the right
    daemon.

- term: daemon
  also: [daemons]
  meaning: A program that runs in the background. HTCondor consists of several, each with its own log.

- term: DAGMan
  also: [condor_dagman]
  meaning: The tool that runs a set of jobs in the order in which they depend on each other.

- term: central manager
  also: [central managers]
  meaning: The computer that runs the collector and the negotiator. CONDOR_HOST names it.

- term: submit host
  also: [submit hosts, access point, submit machine]
  meaning: A computer from which jobs are submitted. It runs the schedd and the shadows.

- term: execute host
  also: [execute hosts, execution point, execute machine]
  meaning: A computer on which jobs run. It runs the startd and the starters.

- term: slot
  also: [slots]
  meaning: A share of a computer's processors, memory and disk that runs one job at a time.

- term: partitionable slot
  also: [partitionable slots]
  meaning: A slot that holds a computer's free resources, from which a piece is cut for each job.

- term: dynamic slot
  also: [dynamic slots]
  meaning: A piece cut from a partitionable slot for a job, with a name like slot1_3.

- term: claim
  also: [claims]
  meaning: A schedd's reservation of a slot. One claim can run several jobs in turn.

- term: claim id
  also: [claim ids, ClaimId]
  meaning: The secret that proves a claim. Whoever has all of it can use the slot, so keep it out of public posts.

- term: lease
  also: [leases]
  meaning: How long a job or a claim may go on without contact between the two hosts before it is given up.

- term: on hold
  also: [hold reason, hold code]
  meaning: >-
    The state of a job that stays in the queue but does not run until condor_release frees it. The hold reason says
    why.

- term: eviction
  also: [evicted, evictions, vacated]
  meaning: Taking a job off its slot before it has finished. It normally starts over elsewhere.

- term: preemption
  also: [preempted, preempting]
  meaning: Evicting a job to make room for the computer's owner or for a job with a better right to the slot.

- term: negotiation cycle
  also: [negotiation cycles]
  meaning: One round in which the negotiator matches idle jobs with slots, about once a minute.

- term: universe
  also: [universes]
  meaning: The kind of environment in which a job runs. Ordinary programs use the vanilla universe.

- term: spool
  meaning: The folder on the submit host where the schedd keeps the job queue and some of the jobs' files.

- term: sandbox
  also: [sandboxes, scratch folder]
  meaning: The temporary folder on the execute host in which a job runs. It is deleted afterwards.

- term: job event log
  also: [job event logs, user log]
  meaning: The file named by "log =" in a submit file, which records each step of the job's life.

- term: submit file
  also: [submit files]
  meaning: The text file that describes a job to condor_submit.

- term: token
  also: [tokens, IDTOKENS]
  meaning: A signed piece of text with which a daemon or user proves who it is. Treat it like a password.

- term: signing key
  also: [signing keys]
  meaning: The secret with which a pool makes its tokens and checks them.

- term: pool password
  meaning: A secret that all of a pool's hosts share, by which their daemons recognise each other.

- term: trust domain
  meaning: The name of the pool that issued a token. A token is only offered to daemons with the same trust domain.

- term: authentication
  meaning: Proving who is calling. It comes before authorization.

- term: authorization
  meaning: Deciding whether a known caller may do what it asks, by the ALLOW and DENY settings.

- term: security session
  also: [security sessions]
  meaning: An agreement that two daemons keep after authenticating, so that they need not do it for every message.

- term: UID domain
  also: [UID_DOMAIN]
  meaning: A name shared by hosts that have the same user accounts. Jobs from elsewhere run as a guest account.

- term: CCB
  also: [connection broker]
  meaning: >-
    The Condor Connection Broker. It lets a daemon behind a firewall or NAT be reached, by asking it to call back.

- term: NAT
  meaning: >-
    Network address translation: a router lets several computers share one address, so that they cannot be called from
    outside.

- term: Winsock provider
  also: [Winsock providers, LSP, layered service provider]
  meaning: >-
    A plug-in that antivirus, VPN or proxy software adds to Windows networking. A faulty one can break HTCondor's
    connections.

- term: loopback
  meaning: The address 127.0.0.1 or ::1, by which a computer talks to itself. No other computer can reach it.

- term: keepalive
  also: [keepalives, keep-alive]
  meaning: A small message sent over a quiet connection to check that the other end is still there.

- term: UDP
  meaning: A way of sending single messages over the network, with no word back on whether they arrived.

- term: TCP
  meaning: >-
    A way of talking over the network through a connection that confirms what arrives and resends what is lost.

- term: DNS
  meaning: The service that turns computers' names into network addresses, and back.

- term: cgroup
  also: [cgroups]
  meaning: A Linux feature with which HTCondor measures and limits the memory and processor time of a job.

- term: desktop heap
  meaning: >-
    A small store of memory that Windows shares among a service's processes. When it is used up, new ones cannot
    start.

- term: errno
  meaning: The number by which the operating system says why an operation failed.

- term: file descriptor
  also: [file descriptors]
  meaning: A process's handle on an open file or connection. Each process may have only so many.

- term: flocking
  meaning: Sending jobs to another pool when this one has no free slot.

- term: adapter
  also: [adapters]
  meaning: A machine's connection to a network, with an address of its own. Virtual machines and VPNs add extra ones.

- term: socket
  also: [sockets]
  meaning: One end of a network connection, as a program holds it.

- term: DLL
  also: [DLLs]
  meaning: A file of shared code that a Windows program loads when it starts.

- term: credential
  also: [credentials]
  meaning: A password or other proof of identity that HTCondor keeps for a user.

- term: ALLOW list
  also: [ALLOW lists]
  meaning: A setting such as ALLOW_WRITE, which names the users and machines that may do something.
