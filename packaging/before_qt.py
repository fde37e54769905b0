"""Runs first in the frozen window. PyInstaller loads Qt and numpy next, which would crash on an old processor."""

from condor_doctor.common.requirements import processor_problem

if processor_problem():
    from condor_doctor_gui.app import main

    main()  # says so, and ends the program
