package dev.omok.server.contract;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.omok.server.testing.Api;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** The request that the OpenAPI document shows for a route. */
record Example(String name, String method, String uri, String token, String body) {
  /** Sends an example, and gives the body of its successful answer. */
  interface Sender {
    String send(Example example) throws Exception;
  }

  /** Top to bottom, as a reader of the page would try them, pasting in ids from earlier answers. */
  static void tryAll(Sender sender) throws Exception {
    String me = Api.local().person("Black").token();
    String friend = Api.local().person("White").token();
    Map<String, JsonNode> answers = new HashMap<>();
    for (Contract.Operation operation : Contract.operations()) {
      String name = operation.spec().get("operationId").asText();
      String uri = operation.path() + query(operation.spec());
      String body = body(operation.spec());
      if (uri.contains("{id}")) {
        uri = uri.replace("{id}", answers.get("createGame").path("id").asText());
      }
      if (name.equals("finishTransfer")) {
        body = "{\"code\": " + answers.get("startTransfer").path("code") + "}";
      }
      String token = name.equals("joinGame") ? friend : me;
      String answer = sender.send(new Example(name, operation.method(), uri, token, body));
      if (answer.startsWith("{")) {
        answers.put(name, new ObjectMapper().readTree(answer));
      }
    }
  }

  private static String query(JsonNode operation) {
    String query =
        operation
            .path("parameters")
            .valueStream()
            .filter(parameter -> parameter.has("example"))
            .map(each -> each.get("name").asText() + "=" + each.get("example").asText())
            .collect(Collectors.joining("&"));
    return query.isEmpty() ? "" : "?" + query;
  }

  private static String body(JsonNode operation) {
    JsonNode body = Contract.resolve(operation.path("requestBody")).findPath("example");
    return body.isMissingNode() || body.isTextual() ? body.asText() : body.toString();
  }
}
