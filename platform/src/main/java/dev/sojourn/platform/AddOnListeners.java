package dev.sojourn.platform;

import dev.sojourn.api.lifecycle.Registration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** The add-on listeners for one kind of event, called in the order of registration. Any thread. */
public final class AddOnListeners<E> {
  private final String logName;
  private final List<RegisteredListener> listeners = new CopyOnWriteArrayList<>();

  /** {@code logName} names a listener in the log. */
  public AddOnListeners(String logName) {
    this.logName = logName;
  }

  public Registration add(Consumer<? super E> listener) {
    RegisteredListener registered = new RegisteredListener(Objects.requireNonNull(listener));
    listeners.add(registered);
    return registered;
  }

  public void publish(E event) {
    listeners.forEach(
        registered -> ExceptionGuard.runExternal(logName, () -> registered.listener.accept(event)));
  }

  /** Not a record, so that a listener that is added twice has two distinct registrations. */
  private final class RegisteredListener implements Registration {
    private final Consumer<? super E> listener;

    RegisteredListener(Consumer<? super E> listener) {
      this.listener = listener;
    }

    @Override
    public void close() {
      listeners.remove(this);
    }
  }
}
