package dev.omok.server.check;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class CheckIT extends CheckTest {}
