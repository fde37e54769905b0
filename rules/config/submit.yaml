# The language of submit files, as far as it is needed to find a mistake in one and to propose the right line.
format: 1

# Second names that HTCondor takes for a command. The name without its underscores always is one.
aliases: {stdin: input, stdout: output, stderr: error, args: arguments, env: environment, iwd: initialdir, cmd: executable,
          userlog: log, prio: priority}

# The commands that take one of a few words.
choices:
  universe: vanilla container docker java parallel local scheduler grid vm standard mpi pvm globus
  should_transfer_files: YES NO IF_NEEDED TRUE FALSE
  when_to_transfer_output: ON_EXIT ON_EXIT_OR_EVICT ON_SUCCESS NEVER
  notification: Never Always Complete Error Start

# The unit of a bare number.
units: {request_memory: M, request_disk: K, gpus_minimum_memory: M}

# The commands whose value is a ClassAd expression, as that of every +Attribute is.
expressions: >
  requirements rank require_gpus periodic_hold periodic_release periodic_remove periodic_vacate on_exit_hold on_exit_remove
  leave_in_queue retry_until periodic_hold_reason on_exit_hold_reason request_cpus request_gpus request_memory request_disk

# The commands whose value names files or is one word, so that neither quotes nor a comment belong in it.
plain: >
  executable input output error log initialdir transfer_input_files transfer_output_files universe should_transfer_files
  when_to_transfer_output notification getenv transfer_executable

# The variables that condor_submit sets itself.
variables: cluster clusterid process procid item itemindex row step node

# Every command of the releases from 7.0 to 25.
commands: >
  accounting_group accounting_group_user allow_arguments_v1 allow_environment_v1 allow_startup_script
  allowed_execute_duration allowed_job_duration allowstartupscript append_files arc_application arc_data_staging
  arc_resources arc_rsl arc_rte arguments arguments2 aws_access_key_id_file aws_region aws_secret_access_key_file
  azure_admin_key azure_admin_username azure_auth_file azure_image azure_location azure_size batch_extra_submit_args
  batch_id batch_name batch_project batch_queue batch_runtime boinc_authenticator_file buffer_block_size buffer_files
  buffer_size checkpoint_destination checkpoint_exit_code cloud_label_names compress_files concurrency_limits
  concurrency_limits_expr container_image container_is_common container_service_names container_target_dir
  copy_to_spool core_size coresize cream_attributes cron_day_of_month cron_day_of_week cron_hour cron_minute cron_month
  cron_prep_time cron_window cuda_version dagman_job_id dagman_log deferral_prep_time deferral_time deferral_window
  delegate_job_gsi_credentials_lifetime deltacloud_hardware_profile deltacloud_hardware_profile_cpu
  deltacloud_hardware_profile_memory deltacloud_hardware_profile_storage deltacloud_image_id deltacloud_instance_name
  deltacloud_keyname deltacloud_password_file deltacloud_realm_id deltacloud_user_data deltacloud_username description
  disk_usage docker_image docker_network_type docker_override_entrypoint docker_pull_policy docker_send_credentials
  dont_encrypt_input_files dont_encrypt_output_files ec2_access_key_id ec2_ami_id ec2_availability_zone
  ec2_block_device_mapping ec2_ebs_volumes ec2_elastic_ip ec2_iam_profile_arn ec2_iam_profile_name ec2_instance_type
  ec2_key_pair_file ec2_keypair ec2_keypair_file ec2_parameter_names ec2_secret_access_key ec2_security_groups
  ec2_security_ids ec2_spot_price ec2_tag_names ec2_user_data ec2_user_data_file ec2_vpc_ip ec2_vpc_subnet
  email_attributes encrypt_execute_directory encrypt_input_files encrypt_output_files env environment environment2
  erase_output_and_error_on_restart error executable exit_requirements fetch_files file_remaps gce_account
  gce_auth_file gce_image gce_json_file gce_machine_type gce_metadata gce_metadata_file gce_preemptible get_env getenv
  globus_rematch globus_resubmit globus_rsl globus_xml globusscheduler gpus_maximum_capability gpus_minimum_capability
  gpus_minimum_memory gpus_minimum_runtime grid_resource grid_type gridshell gs_access_key_id_file
  gs_secret_access_key_file hold hold_kill_sig image_size initial_dir initialdir input interactive_args
  interactive_executable jar_files java_vm_args java_vm_arguments java_vm_arguments2 job_ad_information_attrs job_iwd
  job_lease_duration job_machine_attrs job_machine_attrs_history_length job_max_vacate_time jobmanager_type jobset
  keep_claim_idle keystore_alias keystore_file keystore_passphrase_file kill_sig kill_sig_timeout leave_in_queue
  load_profile local_files log log_xml machine_count manifest manifest_dir match_list_length materialize_max_idle
  max_idle max_job_retirement_time max_materialize max_retries max_transfer_input_mb max_transfer_output_mb
  memory_usage mirror_schedd mount_under_scratch next_job_start_delay nice_user node_count nodecount noop_job
  noop_job_exit_code noop_job_exit_signal nordugrid_rsl notification notify_user on_evict_checks on_exit_hold
  on_exit_hold_reason on_exit_hold_subcode on_exit_remove output output_destination output_directory
  parallel_script_shadow parallel_script_starter periodic_hold periodic_hold_reason periodic_hold_subcode
  periodic_release periodic_remove periodic_vacate preferences preserve_relative_paths primary_unix_group prio priority
  project_name public_input_files rank remote_initialdir remote_pool remote_schedd remove_kill_sig rendezvousdir
  request_cpus request_disk request_gpus request_memory require_gpus requirements retry_request_disk
  retry_request_memory retry_request_memory_increase retry_request_memory_max retry_until rootdir run_as_owner
  s3_access_key_id_file s3_secret_access_key_file scitokens_file send_credential shell should_transfer_files
  skip_filechecks skip_if_dataflow stack_size starter_debug starter_log stderr stdin stdout stream_error stream_input
  stream_output submit submit_event_notes submit_event_notes_attrs submit_event_user_notes success_exit_code
  suspend_job_at_exec tool_daemon_args tool_daemon_arguments tool_daemon_arguments2 tool_daemon_cmd tool_daemon_error
  tool_daemon_input tool_daemon_output transfer_checkpoint_files transfer_common_input transfer_container
  transfer_error transfer_executable transfer_files transfer_input transfer_input_files transfer_output
  transfer_output_files transfer_output_remaps transfer_plugins transferinputfiles transferoutputfiles
  ulog_execute_attrs unicore_u_site unicore_v_site universe use_oauth_services use_scitoken use_scitokens
  use_x509userproxy useoauthservices vm_checkpoint vm_disk vm_macaddr vm_memory vm_networking vm_networking_type
  vm_no_output_vm vm_type vm_vcpus vm_vnc vmware_dir vmware_should_transfer_files vmware_snapshot_disk want_ads
  want_graceful_removal want_io_proxy want_job_networking want_remote_io wantnametag when_to_transfer_output
  x509userproxy xen_initrd xen_kernel xen_kernel_params xen_root
