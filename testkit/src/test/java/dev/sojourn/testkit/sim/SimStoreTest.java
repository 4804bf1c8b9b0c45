package dev.sojourn.testkit.sim;

import static org.assertj.core.api.Assertions.fail;

import dev.sojourn.core.storage.Store;
import dev.sojourn.testkit.contract.StoreContract;
import java.util.List;
import java.util.concurrent.CompletableFuture;

class SimStoreTest extends StoreContract {
  private final SimDatabase database = new SimDatabase();
  private SimScheduler scheduler = new SimScheduler(Threading.SINGLE);
  private SimStore store = new SimStore(database, scheduler.offThread());

  @Override
  protected Store store() {
    return store;
  }

  @Override
  protected void reopen() {
    scheduler = new SimScheduler(Threading.SINGLE);
    store = new SimStore(database, scheduler.offThread());
  }

  @Override
  protected <T> T await(CompletableFuture<T> future) {
    scheduler.tick();
    return future.isDone() ? future.join() : fail("Not done");
  }

  @Override
  protected void awaitFailing() {
    scheduler.tick();
  }

  @Override
  protected Runnable breakDatabase() {
    database.setBroken(true);
    return () -> database.setBroken(false);
  }

  @Override
  protected List<String> setAside() {
    return database.setAside().stream().map(record -> record.body().toString()).toList();
  }
}
