package dev.omok.server.http;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class GateIT extends GateTest {}
