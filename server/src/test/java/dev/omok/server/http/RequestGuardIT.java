package dev.omok.server.http;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class RequestGuardIT extends RequestGuardTest {}
