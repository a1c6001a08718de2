"""Where contexts are kept. Each store meets `agent.context.Store`."""
