"""Signals reach a tight loop and a blocking call."""
import os
import signal
import time


class Alarm(Exception):
    pass


def ring(number, frame):
    raise Alarm(signal.Signals(number).name)


def spin():
    count = 0
    while count >= 0:
        count = (count + 1) % 7


print(signal.signal(signal.SIGALRM, ring), signal.getsignal(signal.SIGPIPE), signal.strsignal(signal.SIGTERM))
reader, writer = os.pipe()
for action in (spin, lambda: time.sleep(60), lambda: os.read(reader, 1)):
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.02)
        action()
    except Alarm as alarm:
        print("stopped by", alarm)

signal.signal(signal.SIGALRM, lambda number, frame: os.write(writer, b"x"))
signal.setitimer(signal.ITIMER_REAL, 0.02)
print("the read is tried again:", os.read(reader, 1))

signal.signal(signal.SIGUSR1, lambda number, frame: print("got", number))
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
signal.raise_signal(signal.SIGUSR1)
print(signal.sigpending())
signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGUSR1])

signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    os.kill(os.getpid(), signal.SIGINT)
    spin()
except KeyboardInterrupt as interrupt:
    print(repr(interrupt))
finally:
    print("finally")
for number, handler in ((signal.SIGKILL, ring), (0, ring), (signal.SIGTERM, "text")):
    try:
        signal.signal(number, handler)
    except (OSError, ValueError, TypeError) as error:
        print(type(error).__name__, error)
