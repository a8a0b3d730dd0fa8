package dev.omok.server.platform.http;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class RequestGuardIT extends RequestGuardTest {}
