package dev.sojourn.api.lifecycle;

import org.jetbrains.annotations.ApiStatus;

/** A listener or a verifier that is in use. One that is never closed lasts until Sojourn stops. */
@ApiStatus.NonExtendable
public interface Registration extends AutoCloseable {
  /**
   * Takes it out of use. Any thread may call this, and again. An event that is being told, or a
   * question that is being asked, may still reach it.
   */
  @Override
  void close();
}
