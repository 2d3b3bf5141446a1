/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "cli-file.h"

#include "cli-error.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Twice what the largest picture takes uncompressed, with 16 bits a channel. */
static constexpr int MAX_STREAM_GIB = 4;

static bool
write_all (int descriptor, const char *data, gsize size, GError **error)
{
  for (gssize count; size > 0; data += count, size -= count)
    if ((count = write (descriptor, data, size)) < 0)
      return cli_fail_with_errno (errno, error);

  return true;
}

static bool
write_bytes (int descriptor, GBytes *bytes, GError **error)
{
  return write_all (descriptor, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}

/* Some file systems report a failed write only on closing. */
static bool
finish_writing (int descriptor, bool written, GError **error)
{
  bool closed = close (descriptor) == 0;

  return written && (closed || cli_fail_with_errno (errno, error));
}

static bool
copy_stream (int from, int to, GError **error)
{
  char buffer[1 << 16];
  gssize count;

  for (gint64 total = 0; (count = read (from, buffer, sizeof buffer)) > 0; total += count)
    {
      if (total + count > (gint64) MAX_STREAM_GIB << 30)
        {
          g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, _ ("It is longer than %d GiB"),
                       MAX_STREAM_GIB);
          return false;
        }

      if (!write_all (to, buffer, count, error))
        return false;
    }

  return (count == 0 && lseek (to, 0, SEEK_SET) == 0) || cli_fail_with_errno (errno, error);
}

/* The header is read before the pixels, and a pipe cannot be read twice, so it goes through a file. */
static int
store_stream (int stream, GError **error)
{
  g_autofree char *name = NULL;
  int descriptor = g_file_open_tmp ("goop-filter-XXXXXX", &name, error);

  if (descriptor < 0)
    return -1;

  /* With no name, it cannot be left behind by an interruption. */
  unlink (name);

  if (copy_stream (stream, descriptor, error))
    return descriptor;

  close (descriptor);
  return -1;
}

int
cli_file_open (const char *path, GError **error)
{
  if (g_str_equal (path, "-"))
    return store_stream (STDIN_FILENO, error);

  int descriptor = open (path, O_RDONLY);
  struct stat status;

  if (descriptor < 0)
    {
      cli_fail_with_errno (errno, error);
      return -1;
    }

  if (fstat (descriptor, &status) == 0 && S_ISREG (status.st_mode))
    return descriptor;

  int copy = store_stream (descriptor, error);

  close (descriptor);
  return copy;
}

static bool
is_same_file (const struct stat *a, const struct stat *b)
{
  return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool
cli_file_is_same (const char *input, const char *output)
{
  struct stat source;
  struct stat target;

  return (g_str_equal (input, "-") ? fstat (STDIN_FILENO, &source) : stat (input, &source)) == 0 &&
         (g_str_equal (output, "-") ? fstat (STDOUT_FILENO, &target) : stat (output, &target)) == 0 &&
         S_ISREG (source.st_mode) && is_same_file (&source, &target);
}

/* Returns a descriptor through which this process can already write to the file, or -1. */
static int
find_descriptor (const struct stat *file)
{
  g_autoptr (GDir) descriptors = g_dir_open ("/dev/fd", 0, NULL);

  for (const char *name; descriptors && (name = g_dir_read_name (descriptors));)
    {
      int descriptor = (int) g_ascii_strtoll (name, NULL, 10);
      struct stat status;

      if (descriptor != STDIN_FILENO && fstat (descriptor, &status) == 0 && is_same_file (&status, file) &&
          (fcntl (descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY)
        return descriptor;
    }

  return -1;
}

/* Reserve the space first, so that the old contents survive if the disk is full. */
static bool
overwrite_file (const char *path, GBytes *bytes, GError **error)
{
  int descriptor = open (path, O_WRONLY);
  off_t size = (off_t) g_bytes_get_size (bytes);

  if (descriptor < 0)
    return cli_fail_with_errno (errno, error);

  int failure = posix_fallocate (descriptor, 0, size);
  bool written = (failure == 0 || cli_fail_with_errno (failure, error)) &&
                 write_bytes (descriptor, bytes, error) &&
                 (ftruncate (descriptor, size) == 0 || cli_fail_with_errno (errno, error));

  return finish_writing (descriptor, written, error);
}

/* Writes beside the file and renames, so that it is at all times either the old picture or the new. */
static bool
replace_file (const char *path, const struct stat *old, GBytes *bytes, GError **error)
{
  if (old && access (path, W_OK) != 0)
    return cli_fail_with_errno (errno, error);

  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (folder, ".goop-filter-XXXXXX", NULL);
  int descriptor = g_mkstemp_full (temporary, O_WRONLY, old ? 0600 : 0666);

  if (descriptor < 0)
    return cli_fail_with_errno (errno, error);

  /* Only root can change a file's owner, so another user's file has to be overwritten in place. */
  if (old && fchown (descriptor, old->st_uid, old->st_gid) != 0)
    {
      close (descriptor);
      unlink (temporary);
      return overwrite_file (path, bytes, error);
    }

  /* Not every file system has permissions. */
  if (old)
    (void) fchmod (descriptor, old->st_mode & 0777);

  bool written = write_bytes (descriptor, bytes, error) &&
                 (!old || fsync (descriptor) == 0 || cli_fail_with_errno (errno, error));

  if (finish_writing (descriptor, written, error) &&
      (rename (temporary, path) == 0 || cli_fail_with_errno (errno, error)))
    return true;

  unlink (temporary);
  return false;
}

bool
cli_file_write (const char *path, GBytes *bytes, GError **error)
{
  struct stat name;
  struct stat file;

  if (g_str_equal (path, "-"))
    return write_bytes (STDOUT_FILENO, bytes, error);

  if (lstat (path, &name) != 0)
    return replace_file (path, NULL, bytes, error);

  bool exists = stat (path, &file) == 0;

  /* A link such as /dev/stdout stands for a descriptor, whose owner would not see a new file. */
  int descriptor = exists && S_ISLNK (name.st_mode) ? find_descriptor (&file) : -1;

  if (descriptor >= 0)
    return write_bytes (descriptor, bytes, error);

  g_autofree char *target = realpath (path, NULL);

  if (exists && target && S_ISREG (file.st_mode))
    return replace_file (target, &file, bytes, error);

  /* A pipe, a device or a link to nothing has no contents to lose, and must stay what it is. */
  descriptor = open (path, O_WRONLY | O_CREAT | O_TRUNC, 0666);

  return descriptor < 0 ? cli_fail_with_errno (errno, error)
                        : finish_writing (descriptor, write_bytes (descriptor, bytes, error), error);
}
