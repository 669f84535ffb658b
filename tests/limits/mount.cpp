// Preloaded into the program, this makes the file system act as $MOUNT says.
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

bool is_mounted(const char* how) {
  const char* const mount = std::getenv("MOUNT");
  return mount != nullptr && std::strcmp(mount, how) == 0;
}

int fail(int cause) {
  errno = cause;
  return -1;
}

}  // namespace

extern "C" int flock(int descriptor, int how) noexcept {
  if (is_mounted("no-locks")) return fail(ENOLCK);
  // As flock(2) says of NFS.
  const bool reads_only = (fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY;
  if (is_mounted("nfs") && reads_only && (how & LOCK_EX) != 0) return fail(EBADF);
  return static_cast<int>(syscall(SYS_flock, descriptor, how));
}

extern "C" int fsync(int descriptor) {
  struct stat file {};
  fstat(descriptor, &file);
  if (is_mounted("kills")) std::raise(SIGKILL);
  if (is_mounted("traced")) std::puts(S_ISDIR(file.st_mode) ? "sync folder" : "sync file");
  return is_mounted("full") ? fail(ENOSPC) : 0;
}

extern "C" int rename(const char* from, const char* to) noexcept {
  if (is_mounted("traced")) std::puts("rename");
  return renameat(AT_FDCWD, from, AT_FDCWD, to);
}
