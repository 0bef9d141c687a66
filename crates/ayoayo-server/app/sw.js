const BUILD = {"version":"65a420b9a8a3","files":["app.webmanifest","assets/AnalysisPage-BWk-a8eO.js","assets/FromLink-DqQYoQnr.js","assets/Games-D-JgxJzz.js","assets/Invite-BiPU_PcU.js","assets/Learn-R9-dh-3j.js","assets/NeedsServer-DrETFOJ1.js","assets/OnlinePage-B2dnaLpu.js","assets/Puzzles-BLH5mUPn.js","assets/ReviewPage-Cxfk0eM7.js","assets/Rules-D-cYsaA-.js","assets/ShareLink-De14r8s-.js","assets/alegreya-latin-700-italic-Czf8XOXC.woff2","assets/api-DtSkZ9t6.js","assets/awari-HmbnxJTB.ayon","assets/ayoayo-e7btmulj.ayon","assets/endodoi-BX01XjfF.ayon","assets/engine-CRzlZ9zw.wasm","assets/engine-simd-xmRVgsiS.wasm","assets/index-MKYZovgb.js","assets/jerin-Be5iEh7v.ayon","assets/kalah-Dm1Vk4pz.ayon","assets/layli-goobalay-CzabLzOt.ayon","assets/names-DQpwjFTJ.js","assets/nunito-latin-400-normal-r8SDr6Up.woff2","assets/nunito-latin-800-normal-Dz8SOQK_.woff2","assets/oware-Bl-qzNjX.ayon","assets/rules-CF6XzxeF.wasm","assets/server-DYK8QTt-.js","assets/style-BhyarwnQ.css","assets/twos-and-threes-B2u7c6YC.ayon","assets/worker-Bq_878AZ.js","icon-192.png","icon-512.png","icon.svg","index.html","licences.txt"]};
// Copies of the app under other paths of one host keep their own caches.
const prefix = `ayoayo ${self.registration.scope} `;
const cacheName = prefix + BUILD.version;
self.addEventListener("install", (event) => {
	const unused = new URL(self.location.href).searchParams.get("without");
	const requests = BUILD.files.filter((file) => !unused || !file.endsWith(unused)).map((file) => new Request(file === "index.html" ? "./" : file, { cache: "no-cache" }));
	event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)));
});
async function takeOver() {
	const stale = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
	await Promise.all(stale.map((name) => caches.delete(name)));
	await self.clients.claim();
}
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
// A new version waits until the player asks for it.
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
	const [address = ""] = event.request.url.split(/[?#]/);
	const file = address.replace(self.registration.scope, "") || "index.html";
	if (event.request.method === "GET" && BUILD.files.includes(file)) {
		const kept = caches.match(file === "index.html" ? "./" : file, {
			cacheName,
			ignoreVary: true
		});
		event.respondWith(kept.then((response) => response ?? fetch(event.request)));
	}
});

