package dev.sojourn.core.platform;

import dev.sojourn.api.lifecycle.Registration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** The add-on listeners for one kind of event, called in the order of registration. Any thread. */
public final class AddOnListeners<E> {
  private final String what;
  private final List<Member> members = new CopyOnWriteArrayList<>();

  /** {@code what} names a listener in the log. */
  public AddOnListeners(String what) {
    this.what = what;
  }

  public Registration add(Consumer<? super E> listener) {
    Member member = new Member(Objects.requireNonNull(listener));
    members.add(member);
    return member;
  }

  public void tell(E event) {
    members.forEach(member -> Guard.foreign(what, () -> member.listener.accept(event)));
  }

  /** Not a record, so that a listener that is added twice has two distinct registrations. */
  private final class Member implements Registration {
    private final Consumer<? super E> listener;

    Member(Consumer<? super E> listener) {
      this.listener = listener;
    }

    @Override
    public void close() {
      members.remove(this);
    }
  }
}
