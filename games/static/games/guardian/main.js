import { Table } from "../table/table.js";
import { GuardianLayout } from "./layout.js";

new Table(GuardianLayout).start();
