"""The loop that one would write from Ollama's documentation, to measure labhand's against.

It has labhand's tools, tool descriptions, policy and model options, and every change is approved.
It lacks the rest: reading ahead, short summaries, and all that handles a model's mistakes.
"""

import json
import time
from unittest.mock import Mock

import httpx
import ollama

from bot.agent.evaluation.fleet import SimulatedFleet
from bot.agent.evaluation.session import simulated_context
from bot.agent.evaluation.tasks import Happened
from bot.agent.model import MAX_REPLY_TOKENS, TokenUsage
from bot.agent.prompt import tool_schemas
from bot.config import OllamaSettings
from bot.gate.builtin_tools import TOOLS
from policies.policy import Policy
from tools import gate
from tools.command.execute import changes
from tools.command.plan import CommandPlan
from tools.errors import ToolError
from tools.health.report import status_json
from tools.hosts.host import HostError
from tools.plan import Plan

MAX_STEPS = 8
PATIENCE_SECONDS = 120  # no step starts later: a few runaway loops would be most of its time
SYSTEM = """\
You are a DevOps assistant for a homelab. The hosts are: {hosts}. The tags are: {tags}.
Use the tools to inspect the hosts and to carry out the user's requests. When you have the
results, give a short answer in the user's language. Do not make changes that were not requested."""


class PlainLoop:
    def __init__(self, url, model):
        self.client = ollama.Client(url, timeout=600, trust_env=False)
        self.model = model
        self.tools = {tool.name: tool for tool in TOOLS}
        self.policy = Policy()
        fleet = SimulatedFleet()
        system = SYSTEM.format(hosts=", ".join(fleet.machines), tags=", ".join(fleet.tags))
        self.system = {"role": "system", "content": system}

    def warm_up(self):
        self._chat([self.system, {"role": "user", "content": "Hi"}], TokenUsage(), max_tokens=1)

    def attempt(self, task):
        fleet, usage, messages = SimulatedFleet(), TokenUsage(), [self.system]
        context = simulated_context(fleet, self.policy, Mock())
        for text in (*task.before, task.ask):
            messages.append({"role": "user", "content": text})
            words = self._answer(messages, context, usage)
        return Happened(fleet.events, words), usage

    def _answer(self, messages, context, usage):
        deadline = time.monotonic() + PATIENCE_SECONDS
        for _ in range(MAX_STEPS):
            if time.monotonic() > deadline:
                break
            try:
                message = self._chat(messages, usage)
            except (ollama.ResponseError, httpx.TimeoutException):
                return ""
            messages.append(message)
            if not message.tool_calls:
                return message.content or ""
            for call in message.tool_calls:
                name, arguments = call.function.name, call.function.arguments
                result = json.dumps(self._run(name, arguments, context), ensure_ascii=False)
                messages.append({"role": "tool", "tool_name": name, "content": result})
        return ""

    def _chat(self, messages, usage, max_tokens=MAX_REPLY_TOKENS):
        options = {"num_ctx": OllamaSettings().context, "num_predict": max_tokens}
        reply = self.client.chat(
            self.model,
            messages,
            tools=tool_schemas(TOOLS),
            options=options | {"temperature": 0},
            keep_alive="2h",
        )
        usage.add(reply)
        return reply.message

    def _run(self, name, arguments, context):
        try:
            if name == "check_health":
                hosts = context.fleet.select(str(arguments.get("host")))
                context.fleet.events += [f"read {host.name}: {name}" for host in hosts]
                return [_lean(each) for each in status_json(context.monitor.status(hosts))["hosts"]]
            plan = context.fleet.observed(self.tools[name]).call(context, arguments)
        except (ToolError, HostError, KeyError) as error:
            return {"error": str(error)}
        if not isinstance(plan, Plan):
            return {"result": plan.summary}
        plan, verdict = judged = gate.judge(plan, context)
        if verdict.decision == "deny":
            return {"error": f"Denied by the policy. {verdict.reason}"}
        context.fleet.expect(judged)
        if not isinstance(plan, CommandPlan) or changes(verdict):
            return {"result": gate.run(judged, context).summary}
        return {host: _raw(context.fleet.get(host), plan.command) for host in plan.hosts}


def _raw(host, command):
    try:
        output = host.run(command)
    except HostError as error:
        return {"error": str(error)}
    return {"exit_status": output.status, "output": output.text + output.error_text}


def _lean(host):
    """Only the fields that answer questions, in units that a model can read."""
    if host["error"]:
        return {"host": host["name"], "error": host["error"]["message"]}
    return {
        "host": host["name"],
        "cpu_percent": host["cpu"]["percent"],
        "memory_percent": host["memory"]["percent"],
        "disks": [
            {
                "mount": disk["mount"],
                "used_percent": disk["percent"],
                "free_gb": round(disk["free_bytes"] / 1024**3, 1),
            }
            for disk in host["disks"]
        ],
        "problems": [problem["message"] for problem in host["problems"]],
    }
