import * as vscode from "vscode";

export function activate(context: vscode.ExtensionContext): void {
  context.subscriptions.push(
    vscode.debug.registerDebugAdapterDescriptorFactory("waka", {
      createDebugAdapterDescriptor({ configuration, workspaceFolder }) {
        const waka: unknown = configuration.waka;
        return new vscode.DebugAdapterExecutable(
          typeof waka === "string" ? waka : "waka",
          configuration.headless === true ? ["dap", "--headless"] : ["dap"],
          { cwd: workspaceFolder?.uri.fsPath },
        );
      },
    }),
  );
}
