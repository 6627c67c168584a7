"""What os tells of the machine, walking by descriptor, and the ways of starting a process and copying a file."""
import gzip
import hashlib
import os
import shutil
import subprocess
import sys

print(os.sysconf("SC_PAGE_SIZE") == os.sysconf(os.sysconf_names["SC_PAGESIZE"]) >= 4096)
print(len(os.sched_getaffinity(0)) == os.process_cpu_count(), os.sched_yield(), type(os.getgroups()))
print(os.nice(0) == os.getpriority(os.PRIO_PROCESS, 0), os.makedev(0x12345, 0x6789A), os.major(2**50 + 2049), os.minor(2**30 + 7))
for action in (lambda: os.sysconf("SC_NOTHING"), lambda: os.sysconf(-5), lambda: os.ttyname(os.pipe()[0]), lambda: list(os.fwalk("absent"))):
    try:
        action()
    except (ValueError, OSError) as error:
        print(type(error).__name__, error)

os.makedirs("top/inner/deep")
os.symlink("deep", "top/inner/link")
with open("top/inner/data", "wb") as file:
    file.write(bytes(range(256)) * 4000)
open("top/empty", "w").close()
shutil.copytree("top", "twin", symlinks=True)
for topdown in (True, False):
    for path, folders, files, descriptor in os.fwalk("twin", topdown):
        print(path, sorted(folders), [(name, os.stat(name, dir_fd=descriptor).st_size) for name in files])

for options in ({}, {"cwd": "top"}, {"env": {"WORD": "set"}}, {"env": {"PATH": "/bin", "WORD": "x"}}, {"umask": 0o77}):
    done = subprocess.run(["sh", "-c", "ls; echo $WORD >&2"], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)
    print(done.stdout)
for options in ({"args": ["absent"]}, {"args": ["true"], "cwd": "absent"}, {"args": ["sh"], "env": {"PATH": "/absent"}}):
    try:
        subprocess.run(**options)
    except OSError as error:
        print(error)

for name in sorted(hashlib.algorithms_guaranteed - {"shake_128", "shake_256"} | {"sha512_224", "sha512_256"}):
    with open("twin/inner/data", "rb") as file:
        digest = hashlib.file_digest(file, name)
    print(digest.name, digest.digest_size, digest.block_size, digest.hexdigest()[:16])
print([hashlib.pbkdf2_hmac(name, b"p" * 200, b"salt", 3, 70).hex()[-12:] for name in ("md5", "sha224", "sha512", "sha3_256")])
for options in ({}, {"key": b"k"}, {"digest_size": 9}, {"salt": b"s"}, {"last_node": True}, {}, {"leaf_size": 2**32}, {"node_offset": -1}):
    try:
        print(hashlib.blake2s(b"data", **options).hexdigest()[:16])
    except (ValueError, OverflowError) as error:
        print(type(error).__name__, error)

sys.stdout.flush()
if os.fork() == 0:
    unclosed = gzip.open("unclosed.gz", "wt")
    unclosed.write("written at exit")
    sys.exit()
os.wait()
print(gzip.open("unclosed.gz").read())
