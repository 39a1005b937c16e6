// Gives pi Plenum's tools. Each call goes back to Plenum as a question, so nothing here touches a file.
export default function (pi) {
  for (const [name, description, parameters] of JSON.parse(process.env.PLENUM_TOOLS)) {
    pi.registerTool({
      name,
      label: name,
      description,
      parameters,
      async execute(_id, args, _signal, _onUpdate, context) {
        const text = await context.ui.input(name, JSON.stringify(args));
        return { content: [{ type: "text", text: text ?? "" }], details: {} };
      },
    });
  }
}
