"""A process together with all that it starts, so that they can be ended together."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from typing import Any

if sys.platform == "win32":
    import ctypes

    _SUSPENDED = 4
    _ALL_ACCESS = 0x1FFFFF
    _kernel = ctypes.WinDLL("kernel32")
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = ctypes.c_void_p

    class ProcessTree:
        """A job object. The parent starts asleep, so that it has no child before it joins."""

        def __init__(self, command: list[str], **options: Any) -> None:
            flags = _SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP
            self.parent = subprocess.Popen(command, creationflags=flags, **options)
            self._job = ctypes.c_void_p(_kernel.CreateJobObjectW(None, None))
            handle = ctypes.c_void_p(_kernel.OpenProcess(_ALL_ACCESS, False, self.parent.pid))
            _kernel.AssignProcessToJobObject(self._job, handle)
            ctypes.windll.ntdll.NtResumeProcess(handle)
            _kernel.CloseHandle(handle)

        def kill(self) -> None:
            _kernel.TerminateJobObject(self._job, 1)
            _kernel.CloseHandle(self._job)

else:

    class ProcessTree:
        """A process group."""

        def __init__(self, command: list[str], **options: Any) -> None:
            self.parent = subprocess.Popen(command, start_new_session=True, **options)

        def kill(self) -> None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.parent.pid, signal.SIGKILL)
