package dev.sojourn.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EventBusTest {
  private final EventBus events = new EventBus();
  private final List<String> heard = new ArrayList<>();

  @Test
  void listenersOfATypeAndOfItsSupertypesHearInTheOrderTheyCame() {
    events.after(Integer.class, number -> heard.add("last"));
    events.on(Number.class, number -> heard.add("number"));
    events.on(String.class, heard::add);
    events.on(Integer.class, number -> heard.add("integer"));

    events.publish(1);

    assertThat(heard).containsExactly("number", "integer", "last");
  }

  @Test
  void aListenerHearsFromWhenItComesUntilItIsClosed() {
    events.publish("before");
    ResourceHandle listening = events.on(String.class, heard::add);
    events.publish("during");
    listening.close();
    events.publish("after");

    assertThat(heard).containsExactly("during");
  }
}
