package dev.sojourn.server.monitoring;

import ch.qos.logback.core.rolling.RollingPolicyBase;
import ch.qos.logback.core.rolling.RolloverFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * Moves {@code NAME.log} on to {@code NAME.1.log}, and so on. Logback's own policies read a whole
 * path as a pattern, and fail on a folder with a percent sign or a bracket in its name.
 */
final class LogRotationPolicy extends RollingPolicyBase {
  private static final int OLDEST = 9;

  private final Path folder;
  private final String name;

  LogRotationPolicy(Path folder, String name) {
    this.folder = folder;
    this.name = name;
  }

  @Override
  public String getActiveFileName() {
    return file(0).toString();
  }

  @Override
  public void rollover() {
    try {
      for (int age = OLDEST - 1; age >= 0; age--) {
        if (Files.exists(file(age))) {
          Files.move(file(age), file(age + 1), StandardCopyOption.REPLACE_EXISTING);
        }
      }
    } catch (IOException failure) {
      throw new RolloverFailure("The log " + name + " cannot be rotated", failure);
    }
  }

  private Path file(int age) {
    return folder.resolve(age == 0 ? name + ".log" : name + "." + age + ".log");
  }
}
