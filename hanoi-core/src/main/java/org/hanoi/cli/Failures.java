package org.hanoi.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;

/** Says why a file cannot be used. Java's own messages often give only its name. */
final class Failures {
  private Failures() {}

  static IOException toWrite(Object destination, Exception cause) {
    return new IOException("cannot write " + destination + ": " + why(cause), cause);
  }

  static String why(Throwable cause) {
    if (cause instanceof FileSystemException failure && failure.getReason() != null) {
      return failure.getReason();
    } else if (cause instanceof InvalidPathException) {
      return "this system cannot spell that name; if it has letters outside ASCII, use a UTF-8 locale such as LC_ALL=C.UTF-8";
    } else if (cause instanceof NoSuchFileException) {
      return "there is no such file or folder";
    } else if (cause instanceof AccessDeniedException) {
      return "permission is denied";
    } else if (cause instanceof FileAlreadyExistsException) {
      return "a file is in the way";
    }
    return cause instanceof IOException && cause.getMessage() != null
        ? cause.getMessage()
        : cause.toString();
  }
}
