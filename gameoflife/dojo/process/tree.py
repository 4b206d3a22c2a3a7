"""A process together with all that it starts, so that they can be limited and ended together."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from typing import Any

if sys.platform == "win32":
    import ctypes
    import struct

    _SUSPENDED = 4
    _ALL_ACCESS = 0x1FFFFF
    _EXTENDED_LIMITS, _LIMITS_PROCESS_MEMORY = 9, 0x100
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

        def limit_memory(self, most_bytes: int) -> None:
            # This is a JOBOBJECT_EXTENDED_LIMIT_INFORMATION. We set its flags and one limit.
            basic = struct.pack("qqINNINII0q", 0, 0, _LIMITS_PROCESS_MEMORY, 0, 0, 0, 0, 0, 0)
            limits = basic + struct.pack("6Q4N", *[0] * 6, most_bytes, 0, 0, 0)
            _kernel.SetInformationJobObject(self._job, _EXTENDED_LIMITS, limits, len(limits))

        def kill(self) -> None:
            _kernel.TerminateJobObject(self._job, 1)
            _kernel.CloseHandle(self._job)

else:
    import resource

    class ProcessTree:
        """A process group."""

        def __init__(self, command: list[str], **options: Any) -> None:
            self.parent = subprocess.Popen(command, start_new_session=True, **options)

        def limit_memory(self, most_bytes: int) -> None:
            """macOS has no such limit. One that is lower already stays as it is."""
            if sys.platform == "linux":
                limits = resource.getrlimit(resource.RLIMIT_DATA)
                least = min(limit for limit in (*limits, most_bytes) if limit >= 0)
                with suppress(OSError):  # It may have ended already.
                    resource.prlimit(self.parent.pid, resource.RLIMIT_DATA, (least, least))

        def kill(self) -> None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.parent.pid, signal.SIGKILL)
